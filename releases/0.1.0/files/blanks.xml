<Sakreble-config>
  <Alphabet number-of-blanks="14">
    <Letter name="a" count="0" value="1"/>
    <Letter name="b" count="0" value="1"/>
    <Letter name="c" count="0" value="1"/>
    <Letter name="d" count="0" value="1"/>
    <Letter name="e" count="0" value="1"/>
    <Letter name="f" count="0" value="1"/>
    <Letter name="g" count="0" value="1"/>
    <Letter name="h" count="0" value="1"/>
    <Letter name="i" count="0" value="1"/>
    <Letter name="j" count="0" value="1"/>
    <Letter name="k" count="0" value="1"/>
    <Letter name="l" count="0" value="1"/>
    <Letter name="m" count="0" value="1"/>
    <Letter name="n" count="0" value="1"/>
    <Letter name="o" count="0" value="1"/>
    <Letter name="p" count="0" value="1"/>
    <Letter name="q" count="0" value="1"/>
    <Letter name="r" count="0" value="1"/>
    <Letter name="s" count="0" value="1"/>
    <Letter name="t" count="0" value="1"/>
    <Letter name="u" count="0" value="1"/>
    <Letter name="v" count="0" value="1"/>
    <Letter name="w" count="0" value="1"/>
    <Letter name="x" count="0" value="1"/>
    <Letter name="y" count="0" value="1"/>
    <Letter name="z" count="0" value="1"/>
  </Alphabet>
  <Gameboard>
    <FieldRegion/>
  </Gameboard>
  <Rules></Rules>
</Sakreble-config>
