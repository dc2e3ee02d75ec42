// The C API of forestep.h, line for line. Forestep.cs is what a game uses.

using System;
using System.Runtime.InteropServices;

namespace Forestep
{
    /// IL2CPP knows this attribute by its name alone, and needs it on a method that native code calls.
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    static class Native
    {
        const string Library = "forestep_c";
        const CallingConvention C = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(C)] public delegate void Walk(IntPtr user, ref Pose pose, float x, float y, float speed, double duration);
        [UnmanagedFunctionPointer(C)] public delegate void KeepOut(IntPtr user, ref Pose pose);
        [UnmanagedFunctionPointer(C)] public delegate float Pace(IntPtr user, ref Pose pose);
        [UnmanagedFunctionPointer(C)] public delegate void Reset(IntPtr user);
        [UnmanagedFunctionPointer(C)] public delegate void Obey(IntPtr user, uint id, double time);
        [UnmanagedFunctionPointer(C)] public delegate int Describe(IntPtr user, ref Pose pose);

        public struct Ground { public IntPtr User, Walk, KeepOut, Pace; }
        public struct Rule { public IntPtr User, Reset, Advance, Describe, Backdate; }
        public struct Sealed { public double Offset, Late; public ulong Command; public uint Id; }

        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_hero_create_unpredicted(ref Frame start, ref Ground ground);
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_hero_create_classic(ref Frame start, ref Ground ground);
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_hero_create_exact(ref Frame start, ref Ground ground, ref Rule rule);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_hero_destroy(IntPtr hero);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_hero_tune(IntPtr hero, float blendMs, float turnDegreesPerSecond, float snapM, float horizonMs);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_hero_sent_stick(IntPtr hero, uint id, double actsAt, float x, float y);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_hero_sent_cast(IntPtr hero, uint id, double actsAt);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_hero_confirm(IntPtr hero, uint id, double time, ref Vec3 position);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_hero_ran_frame(IntPtr hero, ref Frame frame);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_hero_draw(IntPtr hero, double dt, double actingTime, int pastHorizon, out Picture picture);

        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_meter_create(ref Ground ground);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_meter_destroy(IntPtr meter);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_meter_add(IntPtr meter, ref Pose drawn, float x, float y, float speed, double dt, int locked);
        [DllImport(Library, CallingConvention = C)] public static extern double forestep_meter_drag_pct(IntPtr meter);
        [DllImport(Library, CallingConvention = C)] public static extern double forestep_meter_slide_cm(IntPtr meter);

        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_remote_clock_create(double sampleInterval, ref Ground ground);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_remote_clock_destroy(IntPtr clock);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_remote_clock_observe(IntPtr clock, double matchTime, double arrived);
        [DllImport(Library, CallingConvention = C)] public static extern double forestep_remote_clock_advance(IntPtr clock, double now);
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_unit_create(int strategy, ref Sample first, double arrived);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_unit_destroy(IntPtr unit);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_unit_add(IntPtr unit, ref Sample sample, double arrived);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_unit_show(IntPtr unit, IntPtr clock, out Pose pose);

        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_relay_clock_create();
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_relay_clock_destroy(IntPtr clock);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_relay_clock_observe(IntPtr clock, double departed, double arrivedInMatch, double now);
        [DllImport(Library, CallingConvention = C)] public static extern int forestep_relay_clock_has_samples(IntPtr clock);
        [DllImport(Library, CallingConvention = C)] public static extern double forestep_relay_clock_advance(IntPtr clock, double now, int atRest, float uplinkLoss);
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_sender_create();
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_sender_destroy(IntPtr sender);
        [DllImport(Library, CallingConvention = C)] public static extern uint forestep_sender_add(IntPtr sender, double now);
        [DllImport(Library, CallingConvention = C)] public static extern int forestep_sender_poll(IntPtr sender, double now, int lossPattern, uint most, out uint first, out uint count);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_sender_accepted_through(IntPtr sender, uint id);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_sender_confirm(IntPtr sender, uint id);

        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_loss_meter_create();
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_loss_meter_destroy(IntPtr meter);
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_loss_meter_arrived(IntPtr meter, uint serial);
        [DllImport(Library, CallingConvention = C)] public static extern int forestep_loss_meter_pattern(IntPtr meter);
        [DllImport(Library, CallingConvention = C)] public static extern float forestep_loss_meter_share(IntPtr meter);
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr forestep_queue_create();
        [DllImport(Library, CallingConvention = C)] public static extern void forestep_queue_destroy(IntPtr queue);
        [DllImport(Library, CallingConvention = C)] public static extern int forestep_queue_accept(IntPtr queue, uint id, ulong command, double stamp, double earliest, double now);
        [DllImport(Library, CallingConvention = C)] public static extern uint forestep_queue_accepted_through(IntPtr queue);
        [DllImport(Library, CallingConvention = C)] public static extern int forestep_queue_take_due(IntPtr queue, double start, double end, out Sealed due);
    }

    /// Owns one handle of the library. Dispose of it: there is no finaliser, since the library calls back.
    public abstract class Handle : IDisposable
    {
        IntPtr pointer;
        Action<IntPtr> destroy;
        GCHandle self;

        /// An exception must not cross native code, so it waits here until the call has returned.
        Exception thrown;

        internal Ground Ground;

        internal IntPtr Pointer
        {
            get
            {
                if (pointer == IntPtr.Zero) throw new ObjectDisposedException(GetType().Name);
                return pointer;
            }
        }

        internal IntPtr User
        {
            get
            {
                if (!self.IsAllocated) self = GCHandle.Alloc(this);
                return GCHandle.ToIntPtr(self);
            }
        }

        internal void Own(IntPtr created, Action<IntPtr> destroyer)
        {
            pointer = created;
            destroy = destroyer;
            Rethrow();
        }

        public void Dispose()
        {
            if (pointer != IntPtr.Zero) destroy(pointer);
            if (self.IsAllocated) self.Free();
            pointer = IntPtr.Zero;
        }

        internal static Handle Of(IntPtr user) { return (Handle)GCHandle.FromIntPtr(user).Target; }

        internal void Keep(Exception exception) { thrown = thrown ?? exception; }

        internal void Rethrow()
        {
            Exception exception = thrown;
            thrown = null;
            if (exception != null) System.Runtime.ExceptionServices.ExceptionDispatchInfo.Capture(exception).Throw();
        }

        // Static, so that the collector never takes them from under the library.
        static readonly Native.Walk walk = Walk;
        static readonly Native.KeepOut keepOut = KeepOut;
        static readonly Native.Pace pace = Pace;

        internal Native.Ground CallsTo(Ground ground)
        {
            Ground = ground;
            if (ground == null) return new Native.Ground();
            return new Native.Ground
            {
                User = User,
                Walk = Marshal.GetFunctionPointerForDelegate(walk),
                KeepOut = Marshal.GetFunctionPointerForDelegate(keepOut),
                Pace = Marshal.GetFunctionPointerForDelegate(pace)
            };
        }

        [MonoPInvokeCallback(typeof(Native.Walk))]
        static void Walk(IntPtr user, ref Pose pose, float x, float y, float speed, double duration)
        {
            try { Of(user).Ground.Walk(ref pose, new Vec2(x, y), speed, duration); }
            catch (Exception exception) { Of(user).Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(Native.KeepOut))]
        static void KeepOut(IntPtr user, ref Pose pose)
        {
            try { Of(user).Ground.KeepOut(ref pose); }
            catch (Exception exception) { Of(user).Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(Native.Pace))]
        static float Pace(IntPtr user, ref Pose pose)
        {
            try { return Of(user).Ground.Pace(ref pose); }
            catch (Exception exception) { Of(user).Keep(exception); return 1; }
        }
    }
}
