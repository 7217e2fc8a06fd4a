<Sakreble-config>
  <Alphabet number-of-blanks="1">
    <Letter name="a" count="6" value="1"/>
    <Letter name="c" count="3" value="3"/>
    <Letter name="o" count="5" value="1"/>
    <Letter name="s" count="4" value="1"/>
    <Letter name="t" count="5" value="2"/>
    <Letter name="ż" count="1" value="9"/>
  </Alphabet>
  <Gameboard>
    <FieldRegion left="3" top="3" width="9" height="9" type="empty-field"/>
    <FieldRegion left="7" top="7" width="1" height="1" type="two-word-bonus"/>
    <FieldRegion left="8" top="7" width="1" height="1" type="three-letter-bonus"/>
    <FieldRegion left="8" top="8" width="1" height="1" type="two-letter-bonus"/>
    <FieldRegion left="7" top="9" width="1" height="1" type="three-word-bonus"/>
    <FieldRegion left="5" top="5" width="1" height="1" type="disabled"/>
  </Gameboard>
  <Rules>
    <Rule name="start-field-required">
      <RuleParameter name="start-field-x-position" value="7"/>
      <RuleParameter name="start-field-y-position" value="7"/>
    </Rule>
    <Rule name="end-game-conditions">
      <RuleParameter name="full-gameboard" value="yes"/>
      <RuleParameter name="continuous-pauses" value="3"/>
      <RuleParameter name="scoreless-turns" value="5"/>
    </Rule>
    <Rule name="rack">
      <RuleParameter name="rack-size" value="4"/>
      <RuleParameter name="all-tiles-bonus" value="20"/>
    </Rule>
  </Rules>
</Sakreble-config>
