// libmatchwright for C#, through P/Invoke. Copy this file into a Godot or .NET project; the Unity package has it.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Matchwright
{
    public enum Result { Ok, Rejected, Unusable, Unverifiable }

    public enum Status { Playing, Won, Lost }

    public sealed class Level : SafeHandle
    {
        Level() : base(IntPtr.Zero, true) { }

        public static Level Load(byte[] gameExport)
        {
            var error = Native.NewError();
            var level = Native.mw_level_load(gameExport, (UIntPtr)gameExport.Length, error);
            return level.IsInvalid ? throw new FormatException(Native.Text(error)) : level;
        }

        public ulong Seed => Native.mw_level_seed(this);

        public Game NewGame(ulong seed)
        {
            var error = Native.NewError();
            var game = Native.mw_game_new(this, seed, error);
            return game.IsInvalid ? throw new InvalidOperationException(Native.Text(error)) : game;
        }

        // With the specials that the player has brought, such as "bomb rainbow".
        public Game NewGame(ulong seed, string specials)
        {
            var error = Native.NewError();
            var game = Native.mw_game_new_with(this, seed, specials, error);
            return game.IsInvalid ? throw new ArgumentException(Native.Text(error)) : game;
        }

        public Result Verify(string replay, out string cause)
        {
            var bytes = Encoding.UTF8.GetBytes(replay);
            var error = Native.NewError();
            var result = Native.mw_replay_verify(this, bytes, (UIntPtr)bytes.Length, error);
            cause = Native.Text(error);
            return result;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.mw_level_free(handle);
            return true;
        }
    }

    public sealed class Game : SafeHandle
    {
        Game() : base(IntPtr.Zero, true) { }

        public Status Status => Native.mw_game_status(this);
        public long Score => Native.mw_game_score(this);
        public int Stars => Native.mw_game_stars(this);
        public bool IsForced => Native.mw_game_is_forced(this) != 0;
        public int MoveCount => Native.mw_game_move_count(this);
        public string Move(int index) => Text(Native.mw_game_move(this, index));
        public string StartJson => Text(Native.mw_game_start_json(this));
        public string StateJson => Text(Native.mw_game_state_json(this));
        public string TurnJson => Text(Native.mw_game_turn_json(this));
        public string ReplayJson => Text(Native.mw_game_replay_json(this));
        public string TokenJson(string token) => Text(Native.mw_game_token_json(this, token));
        public int BoostersLeft(string booster) => Native.mw_game_boosters_left(this, booster);
        public string Hint() => Text(Native.mw_game_hint(this));
        public string BotMove(string bot, ulong seed) => Text(Native.mw_game_bot_move(this, bot, seed));
        public Game Copy() => Native.mw_game_copy(this);

        public Result Play(string move, out string cause)
        {
            var error = Native.NewError();
            var result = Native.mw_game_play(this, move, error);
            cause = Native.Text(error);
            return result;
        }

        // Times are in milliseconds since the deal. From the deadline on, unless that is 0, only "timeout" is legal.
        public int Deadline => Native.mw_game_deadline(this);

        public Result Play(string move, int milliseconds, out string cause)
        {
            var error = Native.NewError();
            var result = Native.mw_game_play_at(this, move, milliseconds, error);
            cause = Native.Text(error);
            return result;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.mw_game_free(handle);
            return true;
        }

        // The library owns its strings, so they come back as pointers, and are copied while the game is still alive.
        string Text(IntPtr utf8)
        {
            var text = Marshal.PtrToStringUTF8(utf8);
            GC.KeepAlive(this);
            return text;
        }
    }

    static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        // There the static library is linked into the player.
        const string Library = "__Internal";
#elif UNITY_ANDROID && !UNITY_EDITOR
        const string Library = "matchwright";
#else
        const string Library = "libmatchwright";
#endif

        public static byte[] NewError() => new byte[512];
        public static string Text(byte[] error) => Encoding.UTF8.GetString(error, 0, Array.IndexOf(error, (byte)0));

        [DllImport(Library)] public static extern Level mw_level_load(byte[] bytes, UIntPtr size, [Out] byte[] error);
        [DllImport(Library)] public static extern void mw_level_free(IntPtr level);
        [DllImport(Library)] public static extern ulong mw_level_seed(Level level);
        [DllImport(Library)] public static extern Game mw_game_new(Level level, ulong seed, [Out] byte[] error);
        [DllImport(Library)]
        public static extern Game mw_game_new_with(Level level, ulong seed, string specials, [Out] byte[] error);
        [DllImport(Library)] public static extern int mw_game_boosters_left(Game game, string booster);
        [DllImport(Library)] public static extern IntPtr mw_game_hint(Game game);
        [DllImport(Library)] public static extern IntPtr mw_game_bot_move(Game game, string bot, ulong seed);
        [DllImport(Library)] public static extern Game mw_game_copy(Game game);
        [DllImport(Library)] public static extern void mw_game_free(IntPtr game);
        [DllImport(Library)] public static extern Status mw_game_status(Game game);
        [DllImport(Library)] public static extern long mw_game_score(Game game);
        [DllImport(Library)] public static extern int mw_game_stars(Game game);
        [DllImport(Library)] public static extern int mw_game_is_forced(Game game);
        [DllImport(Library)] public static extern IntPtr mw_game_token_json(Game game, string token);
        [DllImport(Library)] public static extern int mw_game_move_count(Game game);
        [DllImport(Library)] public static extern IntPtr mw_game_move(Game game, int index);
        [DllImport(Library)] public static extern Result mw_game_play(Game game, string move, [Out] byte[] error);
        [DllImport(Library)]
        public static extern Result mw_game_play_at(Game game, string move, int milliseconds, [Out] byte[] error);
        [DllImport(Library)] public static extern int mw_game_deadline(Game game);
        [DllImport(Library)] public static extern IntPtr mw_game_start_json(Game game);
        [DllImport(Library)] public static extern IntPtr mw_game_state_json(Game game);
        [DllImport(Library)] public static extern IntPtr mw_game_turn_json(Game game);
        [DllImport(Library)] public static extern IntPtr mw_game_replay_json(Game game);
        [DllImport(Library)]
        public static extern Result mw_replay_verify(Level level, byte[] bytes, UIntPtr size, [Out] byte[] error);
    }
}
