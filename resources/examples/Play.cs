// Plays a level to its end, or for 200 moves, and then verifies the replay as a server would.
using System;
using System.IO;
using Matchwright;

static class Play
{
    static void Main(string[] arguments)
    {
        using (var level = Level.Load(File.ReadAllBytes(arguments[0])))
        using (var game = level.NewGame(level.Seed))
        {
            string cause;
            for (var turn = 0; turn < 200 && game.Status == Status.Playing; ++turn)
            {
                var move = game.Move(0);
                Console.WriteLine(move);
                if (game.Play(move, out cause) != Result.Ok) throw new InvalidOperationException(cause);
                // A game would now animate the steps in game.TurnJson.
            }
            if (level.Verify(game.ReplayJson, out cause) != Result.Ok) throw new InvalidOperationException(cause);
            Console.WriteLine($"verified {game.Score} points");
        }
    }
}
