<Sakreble-config>
  <Alphabet number-of-blanks="0">
    <Letter name="a" count="500" value="1"/>
  </Alphabet>
  <Gameboard>
    <FieldRegion/>
  </Gameboard>
  <Rules></Rules>
</Sakreble-config>
