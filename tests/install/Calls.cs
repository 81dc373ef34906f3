// Uses the binding's booster or clock calls on a level, and prints what they give, a line each.
using System;
using System.IO;
using Matchwright;

static class Calls
{
    static void Boosters(Game game)
    {
        string cause;
        Console.WriteLine(game.BoostersLeft("hammer"));
        using (var copy = game.Copy())
        {
            Console.WriteLine(game.Play("hammer:1,1", out cause));
            Console.WriteLine($"{game.BoostersLeft("hammer")} {copy.BoostersLeft("hammer")}");
        }
        Console.WriteLine(game.Play("hammer:1,1", out cause));
        Console.WriteLine(game.Play(game.Hint(), out cause));
        Console.WriteLine(game.Play(game.BotMove("player", 7), out cause));
    }

    static void Clock(Game game)
    {
        string cause;
        Console.WriteLine(game.Deadline);
        Console.WriteLine(game.Play(game.Move(0), 1500, out cause));
        Console.WriteLine(game.Deadline);
        Console.WriteLine(game.Play(game.Move(0), game.Deadline, out cause));
        Console.WriteLine(game.Play("timeout", game.Deadline, out cause));
        Console.WriteLine(game.Status);
    }

    static void Main(string[] arguments)
    {
        var withBoosters = arguments[0] == "boosters";
        using (var level = Level.Load(File.ReadAllBytes(arguments[1])))
        using (var game = withBoosters ? level.NewGame(level.Seed, "bomb") : level.NewGame(level.Seed))
        {
            if (withBoosters) Boosters(game); else Clock(game);
            File.WriteAllText(arguments[2], game.ReplayJson);
        }
    }
}
