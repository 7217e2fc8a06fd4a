# Writes each first roll in the first of these rows that is open.
while read -r line; do
    open=${line#*'"open":'}
    for row in kiriki yahtzee yatzy large_straight small_straight full_house four_of_a_kind three_of_a_kind two_pairs one_pair sixes fives fours threes twos ones chance; do
        case ${open%%\}*} in *"\"$row\":"*) break ;; esac
    done
    echo "{\"cmd\":\"score\",\"row\":\"$row\"}"
done
