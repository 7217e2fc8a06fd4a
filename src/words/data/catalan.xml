<?xml version="1.0" encoding="UTF-8"?>
<!-- The usual Catalan tiles on the usual board. KWG and KLV number the letters in this order. -->
<Sakreble-config>
  <Alphabet number-of-blanks="2">
    <Letter name="a" count="12" value="1" show="A"/>
    <Letter name="b" count="2" value="3" show="B"/>
    <Letter name="c" count="3" value="2" show="C"/>
    <Letter name="ç" count="1" value="10" show="Ç"/>
    <Letter name="d" count="3" value="2" show="D"/>
    <Letter name="e" count="13" value="1" show="E"/>
    <Letter name="f" count="1" value="4" show="F"/>
    <Letter name="g" count="2" value="3" show="G"/>
    <Letter name="h" count="1" value="8" show="H"/>
    <Letter name="i" count="8" value="1" show="I"/>
    <Letter name="j" count="1" value="8" show="J"/>
    <Letter name="l" count="4" value="1" show="L"/>
    <Letter name="l·l" count="1" value="10" show="L·L"/>
    <Letter name="m" count="3" value="2" show="M"/>
    <Letter name="n" count="6" value="1" show="N"/>
    <Letter name="ny" count="1" value="10" show="NY"/>
    <Letter name="o" count="5" value="1" show="O"/>
    <Letter name="p" count="2" value="3" show="P"/>
    <Letter name="qu" count="1" value="8" show="QU"/>
    <Letter name="r" count="8" value="1" show="R"/>
    <Letter name="s" count="8" value="1" show="S"/>
    <Letter name="t" count="5" value="1" show="T"/>
    <Letter name="u" count="4" value="1" show="U"/>
    <Letter name="v" count="1" value="4" show="V"/>
    <Letter name="x" count="1" value="10" show="X"/>
    <Letter name="z" count="1" value="8" show="Z"/>
    <Fold from="àá" to="a"/>
    <Fold from="èé" to="e"/>
    <Fold from="íï" to="i"/>
    <Fold from="òó" to="o"/>
    <Fold from="úü" to="u"/>
    <Fold from="ŀ" to="l·"/>
  </Alphabet>
  <Gameboard>
    <FieldRegion left="0" top="0" width="15" height="15" type="empty-field"/>
    <!-- A region keeps what it leaves out from the one before. -->
    <FieldRegion left="0" top="0" width="1" height="1" type="three-word-bonus"/>
    <FieldRegion left="7" top="0"/>
    <FieldRegion left="14" top="0"/>
    <FieldRegion left="0" top="7"/>
    <FieldRegion left="14" top="7"/>
    <FieldRegion left="0" top="14"/>
    <FieldRegion left="7" top="14"/>
    <FieldRegion left="14" top="14"/>
    <FieldRegion left="1" top="1" type="two-word-bonus"/>
    <FieldRegion left="13" top="1"/>
    <FieldRegion left="2" top="2"/>
    <FieldRegion left="12" top="2"/>
    <FieldRegion left="3" top="3"/>
    <FieldRegion left="11" top="3"/>
    <FieldRegion left="4" top="4"/>
    <FieldRegion left="10" top="4"/>
    <FieldRegion left="7" top="7"/>
    <FieldRegion left="4" top="10"/>
    <FieldRegion left="10" top="10"/>
    <FieldRegion left="3" top="11"/>
    <FieldRegion left="11" top="11"/>
    <FieldRegion left="2" top="12"/>
    <FieldRegion left="12" top="12"/>
    <FieldRegion left="1" top="13"/>
    <FieldRegion left="13" top="13"/>
    <FieldRegion left="5" top="1" type="three-letter-bonus"/>
    <FieldRegion left="9" top="1"/>
    <FieldRegion left="1" top="5"/>
    <FieldRegion left="5" top="5"/>
    <FieldRegion left="9" top="5"/>
    <FieldRegion left="13" top="5"/>
    <FieldRegion left="1" top="9"/>
    <FieldRegion left="5" top="9"/>
    <FieldRegion left="9" top="9"/>
    <FieldRegion left="13" top="9"/>
    <FieldRegion left="5" top="13"/>
    <FieldRegion left="9" top="13"/>
    <FieldRegion left="3" top="0" type="two-letter-bonus"/>
    <FieldRegion left="11" top="0"/>
    <FieldRegion left="6" top="2"/>
    <FieldRegion left="8" top="2"/>
    <FieldRegion left="0" top="3"/>
    <FieldRegion left="7" top="3"/>
    <FieldRegion left="14" top="3"/>
    <FieldRegion left="2" top="6"/>
    <FieldRegion left="6" top="6"/>
    <FieldRegion left="8" top="6"/>
    <FieldRegion left="12" top="6"/>
    <FieldRegion left="3" top="7"/>
    <FieldRegion left="11" top="7"/>
    <FieldRegion left="2" top="8"/>
    <FieldRegion left="6" top="8"/>
    <FieldRegion left="8" top="8"/>
    <FieldRegion left="12" top="8"/>
    <FieldRegion left="0" top="11"/>
    <FieldRegion left="7" top="11"/>
    <FieldRegion left="14" top="11"/>
    <FieldRegion left="6" top="12"/>
    <FieldRegion left="8" top="12"/>
    <FieldRegion left="3" top="14"/>
    <FieldRegion left="11" top="14"/>
  </Gameboard>
  <Rules>
    <Rule name="start-field-required">
      <RuleParameter name="start-field-x-position" value="7"/>
      <RuleParameter name="start-field-y-position" value="7"/>
      <RuleParameter name="start-field-flexible" value="yes"/>
    </Rule>
    <Rule name="end-game-conditions">
      <RuleParameter name="scoreless-turns" value="6"/>
    </Rule>
  </Rules>
</Sakreble-config>
