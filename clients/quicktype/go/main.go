// Plays, saves and loads a game of each kind, and then saves and loads each record that is named as
// an argument. Run ../generate.sh first, and have croupier on the PATH.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"reflect"

	"example/command"
	"example/event"
)

type engine struct {
	commands *json.Encoder
	events   *json.Decoder
}

func main() {
	process := exec.Command("croupier")
	process.Stderr = os.Stderr
	input, output := must(process.StdinPipe()), must(process.StdoutPipe())
	check(process.Start())
	croupier := engine{json.NewEncoder(input), json.NewDecoder(output)}

	for _, game := range []command.Game{"dice", "words"} {
		croupier.play(game)
		croupier.saveAndLoad(string(game))
	}
	for _, path := range os.Args[1:] {
		croupier.send(command.Command{Cmd: "load", Text: pointer(string(must(os.ReadFile(path))))})
		croupier.saveAndLoad(path)
	}
	croupier.send(command.Command{Cmd: "quit"})
	check(process.Wait())
}

// play follows the hints against a computer.
func (e engine) play(game command.Game) {
	state := e.send(command.Command{
		Cmd:     "new_game",
		Game:    &game,
		Seed:    &command.SeedUnion{Integer: pointer[int64](42)},
		Players: []command.Seat{{Name: pointer("Me")}, {Bot: pointer[command.Bot]("greedy")}},
	}).State
	for !state.Over {
		hint := e.send(command.Command{Cmd: "hint", Top: pointer[int64](1), State: pointer(false)})
		state = e.send(convert[command.Command](hint.Best)).State
	}
}

func (e engine) saveAndLoad(name string) {
	saved := e.send(command.Command{Cmd: "log"})
	lines := convert[[]command.LogLine](saved.Lines)
	loaded := e.send(command.Command{Cmd: "load", Table: pointer("copy"), Lines: lines})
	if !reflect.DeepEqual(loaded.State, saved.State) {
		log.Fatalf("%s: the loaded game differs", name)
	}
	fmt.Printf("%s: %d lines, %d points\n", name, len(lines), loaded.State.Players[0].Total)
}

func (e engine) send(own command.Command) (reply event.Event) {
	check(e.commands.Encode(own))
	check(e.events.Decode(&reply))
	if reply.Event == "error" {
		log.Fatalf("%s: %s", *reply.Code, *reply.Message)
	}
	return reply
}

// convert turns a type of the package event into its like in the package command.
func convert[T any](value any) (converted T) {
	check(json.Unmarshal(must(json.Marshal(value)), &converted))
	return converted
}

func pointer[T any](value T) *T { return &value }

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
