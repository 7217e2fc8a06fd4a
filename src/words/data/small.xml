<?xml version="1.0" encoding="UTF-8"?>
<!-- A quick game: the English tiles on five by five plain fields. -->
<Sakreble-config>
  <Alphabet number-of-blanks="2">
    <Letter name="a" count="9" value="1" show="A"/>
    <Letter name="b" count="2" value="3" show="B"/>
    <Letter name="c" count="2" value="3" show="C"/>
    <Letter name="d" count="4" value="2" show="D"/>
    <Letter name="e" count="12" value="1" show="E"/>
    <Letter name="f" count="2" value="4" show="F"/>
    <Letter name="g" count="3" value="2" show="G"/>
    <Letter name="h" count="2" value="4" show="H"/>
    <Letter name="i" count="9" value="1" show="I"/>
    <Letter name="j" count="1" value="8" show="J"/>
    <Letter name="k" count="1" value="5" show="K"/>
    <Letter name="l" count="4" value="1" show="L"/>
    <Letter name="m" count="2" value="3" show="M"/>
    <Letter name="n" count="6" value="1" show="N"/>
    <Letter name="o" count="8" value="1" show="O"/>
    <Letter name="p" count="2" value="3" show="P"/>
    <Letter name="q" count="1" value="10" show="Q"/>
    <Letter name="r" count="6" value="1" show="R"/>
    <Letter name="s" count="4" value="1" show="S"/>
    <Letter name="t" count="6" value="1" show="T"/>
    <Letter name="u" count="4" value="1" show="U"/>
    <Letter name="v" count="2" value="4" show="V"/>
    <Letter name="w" count="2" value="4" show="W"/>
    <Letter name="x" count="1" value="8" show="X"/>
    <Letter name="y" count="2" value="4" show="Y"/>
    <Letter name="z" count="1" value="10" show="Z"/>
  </Alphabet>
  <Gameboard>
    <FieldRegion left="5" top="5" width="5" height="5" type="empty-field"/>
  </Gameboard>
  <Rules>
    <Rule name="start-field-required">
      <RuleParameter name="start-field-x-position" value="7"/>
      <RuleParameter name="start-field-y-position" value="7"/>
      <RuleParameter name="start-field-flexible" value="yes"/>
    </Rule>
    <Rule name="end-game-conditions">
      <RuleParameter name="full-gameboard" value="yes"/>
      <RuleParameter name="continuous-pauses" value="4"/>
      <RuleParameter name="scoreless-turns" value="12"/>
    </Rule>
  </Rules>
</Sakreble-config>
