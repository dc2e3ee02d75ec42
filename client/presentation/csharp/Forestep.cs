// Forestep for C#: copy this folder into your project, beside the shared library forestep_c. It needs only
// .NET Standard 2.0 and no unsafe code, and nothing here allocates but a constructor.
// Lengths are in metres, times in seconds, and z is up. The C++ headers of the same names say more.

using System;
using System.Runtime.InteropServices;

namespace Forestep
{
    public struct Vec2
    {
        public float X, Y;
        public Vec2(float x, float y) { X = x; Y = y; }
    }

    public struct Vec3
    {
        public float X, Y, Z;
        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }
    }

    public struct Quat { public float X, Y, Z, W; }

    public enum Footing { Walk, Swim, Climb, Fall }
    public enum Strategy { Naive, Reckoning, Buffered, Hybrid }
    public enum LossPattern { Light, None, Heavy, Severe, Bursts }

    /// A bool that native code can share without a copy.
    public struct Flag
    {
        int value;
        public static implicit operator Flag(bool isSet) { return new Flag { value = isSet ? 1 : 0 }; }
        public static implicit operator bool(Flag flag) { return flag.value != 0; }
    }

    public struct Pose
    {
        public Vec3 Position, Velocity;
        public Quat Rotation;
        public Footing Footing;
        public Flag Running;
        public int Action;
    }

    /// What one logic frame did to the hero. Most games set only End, Length, Pose and Speed.
    public struct Frame
    {
        public double End, Length, LockLeft;
        public Pose Pose;
        public float Speed;
        public Vec3 SkillDisplacement;
        public Vec2 BlockedTravel;
        public Flag Locked, LockIsImposed, Obstructed, Teleported;
    }

    public struct Picture
    {
        public Pose Render;
        public Vec3 Predicted;
        public Flag Locked;
    }

    /// Another unit at one moment.
    public struct Sample
    {
        public double Time, LockedUntil;
        public Pose Pose;
        public Vec2 Stick;
        public float Speed;
        public Flag Teleported;
    }

    /// Your movement rule, for a pose. As it stands, it is open, level ground, and so is null.
    public class Ground
    {
        public virtual void Walk(ref Pose pose, Vec2 stick, float speed, double duration)
        {
            pose.Velocity = new Vec3(stick.X * speed, stick.Y * speed, 0);
            pose.Position.X += pose.Velocity.X * (float)duration;
            pose.Position.Y += pose.Velocity.Y * (float)duration;
        }

        public virtual void KeepOut(ref Pose pose) { }
        public virtual float Pace(ref Pose pose) { return 1; }
    }

    /// For `exact`: your logic's own rule, run on one copy of the hero that you keep.
    public interface IHeroRule
    {
        /// Sets the copy to the hero of the last frame run.
        void Reset();

        /// Gives the copy the command with this id, which was stamped to act `late` ago. Unless your logic
        /// back-dates, ignore that.
        void Obey(uint id, double late);

        void Advance(double duration);

        /// Fills in the copy's pose, and returns whether it is locked.
        bool Describe(ref Pose pose);
    }

    /// The player's own hero. Note what is sent and what each frame did, and draw it once a picture.
    public sealed class Hero : Handle
    {
        IHeroRule rule;

        Hero() { }

        public static Hero Unpredicted(Frame start, Ground ground = null)
        {
            var hero = new Hero();
            Native.Ground calls = hero.CallsTo(ground);
            hero.Own(Native.forestep_hero_create_unpredicted(ref start, ref calls), Native.forestep_hero_destroy);
            return hero;
        }

        public static Hero Classic(Frame start, Ground ground = null)
        {
            var hero = new Hero();
            Native.Ground calls = hero.CallsTo(ground);
            hero.Own(Native.forestep_hero_create_classic(ref start, ref calls), Native.forestep_hero_destroy);
            return hero;
        }

        public static Hero Exact(Frame start, IHeroRule rule, Ground ground = null)
        {
            if (rule == null) throw new ArgumentNullException("rule");
            var hero = new Hero { rule = rule };
            Native.Ground calls = hero.CallsTo(ground);
            var ruleCalls = new Native.Rule
            {
                User = hero.User,
                Reset = Marshal.GetFunctionPointerForDelegate(reset),
                Advance = Marshal.GetFunctionPointerForDelegate(advance),
                Describe = Marshal.GetFunctionPointerForDelegate(describe),
                Backdate = Marshal.GetFunctionPointerForDelegate(backdate)
            };
            hero.Own(Native.forestep_hero_create_exact(ref start, ref calls, ref ruleCalls), Native.forestep_hero_destroy);
            return hero;
        }

        public void Tune(float blendMs, float turnDegreesPerSecond, float snapM, float horizonMs)
        {
            Native.forestep_hero_tune(Pointer, blendMs, turnDegreesPerSecond, snapM, horizonMs);
        }

        public void SentStick(uint id, Vec2 stick, double actsAt = 0) { Native.forestep_hero_sent_stick(Pointer, id, actsAt, stick.X, stick.Y); }
        public void SentCast(uint id, double actsAt = 0) { Native.forestep_hero_sent_cast(Pointer, id, actsAt); }

        /// A command began to act, in the frame that is noted next.
        public void Confirm(uint id, double time, Vec3 position) { Native.forestep_hero_confirm(Pointer, id, time, ref position); }
        public void RanFrame(Frame frame) { Native.forestep_hero_ran_frame(Pointer, ref frame); }

        public Picture Draw(double dt, double actingTime = 0, bool pastHorizon = false)
        {
            Picture picture;
            Native.forestep_hero_draw(Pointer, dt, actingTime, pastHorizon ? 1 : 0, out picture);
            Rethrow();
            return picture;
        }

        static readonly Native.Reset reset = Reset;
        static readonly Native.Obey advance = Advance, backdate = Backdate;
        static readonly Native.Describe describe = Describe;

        static IHeroRule RuleOf(IntPtr user) { return ((Hero)Of(user)).rule; }

        [MonoPInvokeCallback(typeof(Native.Reset))]
        static void Reset(IntPtr user)
        {
            try { RuleOf(user).Reset(); }
            catch (Exception exception) { Of(user).Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(Native.Obey))]
        static void Advance(IntPtr user, uint id, double duration)
        {
            if (id != 0) Backdate(user, id, 0);
            try { RuleOf(user).Advance(duration); }
            catch (Exception exception) { Of(user).Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(Native.Obey))]
        static void Backdate(IntPtr user, uint id, double late)
        {
            try { RuleOf(user).Obey(id, late); }
            catch (Exception exception) { Of(user).Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(Native.Describe))]
        static int Describe(IntPtr user, ref Pose pose)
        {
            try { return RuleOf(user).Describe(ref pose) ? 1 : 0; }
            catch (Exception exception) { Of(user).Keep(exception); return 0; }
        }
    }

    public sealed class FeelMeter : Handle
    {
        public FeelMeter(Ground ground = null)
        {
            Native.Ground calls = CallsTo(ground);
            Own(Native.forestep_meter_create(ref calls), Native.forestep_meter_destroy);
        }

        public void AddPicture(Pose drawn, Vec2 stick, float speed, double dt, bool locked = false)
        {
            Native.forestep_meter_add(Pointer, ref drawn, stick.X, stick.Y, speed, dt, locked ? 1 : 0);
            Rethrow();
        }

        public double DragPct { get { return Native.forestep_meter_drag_pct(Pointer); } }
        public double SlideCm { get { return Native.forestep_meter_slide_cm(Pointer); } }
    }

    /// One serves all other units.
    public sealed class RemoteClock : Handle
    {
        public RemoteClock(double sampleInterval, Ground ground = null)
        {
            Native.Ground calls = CallsTo(ground);
            Own(Native.forestep_remote_clock_create(sampleInterval, ref calls), Native.forestep_remote_clock_destroy);
        }

        public void Observe(double matchTime, double arrived) { Native.forestep_remote_clock_observe(Pointer, matchTime, arrived); }

        /// Once a picture. Returns the moment of the match that `Hybrid` shows.
        public double Advance(double now) { return Native.forestep_remote_clock_advance(Pointer, now); }
    }

    public sealed class RemoteUnit : Handle
    {
        public RemoteUnit(Sample first, double arrived, Strategy strategy = Strategy.Hybrid)
        {
            IntPtr unit = Native.forestep_unit_create((int)strategy, ref first, arrived);
            if (unit == IntPtr.Zero) throw new ArgumentOutOfRangeException("strategy");
            Own(unit, Native.forestep_unit_destroy);
        }

        public void Add(Sample sample, double arrived) { Native.forestep_unit_add(Pointer, ref sample, arrived); }

        public Pose Show(RemoteClock clock)
        {
            Pose pose;
            Native.forestep_unit_show(Pointer, clock.Pointer, out pose);
            clock.Rethrow();
            return pose;
        }
    }

    public sealed class RelayClock : Handle
    {
        public RelayClock() { Own(Native.forestep_relay_clock_create(), Native.forestep_relay_clock_destroy); }

        public void Observe(double departed, double arrivedInMatch, double now) { Native.forestep_relay_clock_observe(Pointer, departed, arrivedInMatch, now); }
        public bool HasSamples { get { return Native.forestep_relay_clock_has_samples(Pointer) != 0; } }

        /// Once a picture. Returns the moment of the match at which a command that leaves now can act.
        public double Advance(double now, bool atRest, float uplinkLoss) { return Native.forestep_relay_clock_advance(Pointer, now, atRest ? 1 : 0, uplinkLoss); }
    }

    /// Numbers your commands, keeps the last 512, and says when to send which.
    public sealed class CommandSender<TRequest> : Handle
    {
        readonly TRequest[] requests = new TRequest[512];

        public CommandSender() { Own(Native.forestep_sender_create(), Native.forestep_sender_destroy); }

        public TRequest this[uint id] { get { return requests[id % requests.Length]; } }

        public uint Add(TRequest request, double now)
        {
            uint id = Native.forestep_sender_add(Pointer, now);
            requests[id % requests.Length] = request;
            return id;
        }

        /// Whether a packet must leave now. If so, it must carry `count` commands from the id `first` on.
        public bool Poll(double now, LossPattern loss, uint most, out uint first, out uint count)
        {
            return Native.forestep_sender_poll(Pointer, now, (int)loss, most, out first, out count) != 0;
        }

        public void AcceptedThrough(uint id) { Native.forestep_sender_accepted_through(Pointer, id); }
        public void Confirm(uint id) { Native.forestep_sender_confirm(Pointer, id); }
    }

    public sealed class LossMeter : Handle
    {
        public LossMeter() { Own(Native.forestep_loss_meter_create(), Native.forestep_loss_meter_destroy); }

        public void Arrived(uint serial) { Native.forestep_loss_meter_arrived(Pointer, serial); }
        public LossPattern Pattern { get { return (LossPattern)Native.forestep_loss_meter_pattern(Pointer); } }
        public float LostShare { get { return Native.forestep_loss_meter_share(Pointer); } }
    }

    public struct Sealed<TCommand>
    {
        public uint Id;
        public TCommand Command;
        public double Offset, Late;
    }

    /// For the relay: one player's commands, from their arrival until their frame is sealed.
    public sealed class HoldingQueue<TCommand> : Handle
    {
        readonly TCommand[] held = new TCommand[64];
        ulong accepted;

        public HoldingQueue() { Own(Native.forestep_queue_create(), Native.forestep_queue_destroy); }

        /// A stamp of 0 is none. `earliest` is the start of the open frame.
        public void Accept(uint id, TCommand command, double stamp, double earliest, double now)
        {
            ulong slot = accepted % (ulong)held.Length;
            if (Native.forestep_queue_accept(Pointer, id, slot, stamp, earliest, now) == 0) return;
            held[slot] = command;
            ++accepted;
        }

        public uint AcceptedThrough { get { return Native.forestep_queue_accepted_through(Pointer); } }

        public bool TakeDue(double start, double end, out Sealed<TCommand> due)
        {
            Native.Sealed plain;
            due = new Sealed<TCommand>();
            if (Native.forestep_queue_take_due(Pointer, start, end, out plain) == 0) return false;
            due = new Sealed<TCommand> { Id = plain.Id, Command = held[plain.Command], Offset = plain.Offset, Late = plain.Late };
            return true;
        }
    }
}
