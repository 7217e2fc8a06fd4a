import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { link } from "../route";

interface Props {
  title: string;
  kind?: string;
  isHome?: boolean;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, kind = "narrow", isHome, tools, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = isHome ? title : `${title} · Croupier`;
    scrollTo(0, 0);
    // A screen reader hears of a new screen by this.
    if (document.activeElement === document.body) heading.current?.focus();
  }, [title]);
  return (
    <>
      <header class="bar">
        {isHome ? (
          <img src="icon.svg" alt="" width={40} height={40} />
        ) : (
          <a class="button quiet" href={link()} aria-label="Home" title="Home">
            <ChevronLeft aria-hidden="true" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {tools}
      </header>
      <main class={kind}>{children}</main>
    </>
  );
}
