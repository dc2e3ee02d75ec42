// The client of the game in Game.cs, with `exact`. It measures its own drag, without and with prediction.

using System;
using Forestep;

/// Only the meter needs this: what an offline craft would do.
class Ice : Ground
{
    public override void Walk(ref Pose pose, Vec2 stick, float speed, double duration)
    {
        float tau = Craft.TimeConstantMs / 1000f, share = 1 - (float)Math.Exp(-duration / tau);
        var gained = new Vec2((stick.X * speed - pose.Velocity.X) * share, (stick.Y * speed - pose.Velocity.Y) * share);
        pose.Position.X += stick.X * speed * (float)duration - gained.X * tau;
        pose.Position.Y += stick.Y * speed * (float)duration - gained.Y * tau;
        pose.Velocity = new Vec3(pose.Velocity.X + gained.X, pose.Velocity.Y + gained.Y, 0);
    }
}

class Client : IHeroRule
{
    const double FrameLength = Craft.FrameMs / 1000.0;
    readonly RelayClock clock = new RelayClock();
    readonly CommandSender<Request> sender = new CommandSender<Request>();
    readonly FeelMeter meter = new FeelMeter(new Ice());
    readonly Player player = new Player();
    Hero hero;
    Craft logic, predicted;
    double spareMs;  // pictures fall between the game's milliseconds
    Input input;
    Update last;

    // 1. The game's own rule, for one craft.
    public void Reset() { predicted = logic; spareMs = 0; }
    public void Obey(uint id, double late) { predicted.Stick = sender[id].Stick; }
    public void Advance(double duration) { for (spareMs += duration * 1000; spareMs > 0.999; spareMs -= 1) predicted.Run(1); }
    public bool Describe(ref Pose pose) { pose = PoseOf(predicted, spareMs); return false; }

    static Pose PoseOf(Craft craft, double aheadMs = 0)
    {
        var position = new Vec3((float)((craft.X + craft.XPerMs * aheadMs) / 1e9), (float)((craft.Y + craft.YPerMs * aheadMs) / 1e9), 0);
        return new Pose { Position = position, Velocity = new Vec3(craft.XPerMs / 1e6f, craft.YPerMs / 1e6f, 0) };
    }

    // 2. Learn the relay's clock, and run each frame, split at its commands.
    void Receive(Update update, double now)
    {
        clock.Observe(update.Departed, update.Arrived, now);
        sender.AcceptedThrough(update.AcceptedThrough);
        for (last = update; input.FramesRun < last.FirstFrame + last.Frames.Length; ++input.FramesRun)
        {
            double start = input.FramesRun * FrameLength;
            int doneMs = 0;
            foreach (Sealed<Stick> command in last.Frames[input.FramesRun - last.FirstFrame])
            {
                int offsetMs = (int)Math.Round(command.Offset * 1000);
                logic.Run(offsetMs - doneMs);
                doneMs = offsetMs;
                logic.Stick = command.Command;
                hero.Confirm(command.Id, start + command.Offset, PoseOf(logic).Position);
                sender.Confirm(command.Id);
            }
            logic.Run(Craft.FrameMs - doneMs);
            hero.RanFrame(new Frame { End = start + FrameLength, Length = FrameLength, Pose = PoseOf(logic), Speed = Craft.TopSpeed });
        }
    }

    // 3. In each picture: stamp a change of the stick with the moment at which it can act, and draw.
    void Draw(int matchMs, double now, double dt, bool stamps)
    {
        bool atRest = player.Stick.X == 0 && player.Stick.Y == 0 && Math.Abs(predicted.XPerMs) + Math.Abs(predicted.YPerMs) < 50000;
        double actingTime = clock.Advance(now, atRest, last.LostShare);
        bool changes = player.ChangesStick(matchMs);
        var stick = new Vec2(player.Stick.X / 1000f, player.Stick.Y / 1000f);
        int stampMs = stamps ? (int)Math.Round(actingTime * 1000) : 0;
        if (changes) hero.SentStick(sender.Add(new Request { Stick = player.Stick, StampMs = stampMs }, now), stick, stampMs / 1000.0);
        meter.AddPicture(hero.Draw(dt, actingTime).Render, stick, Craft.TopSpeed, dt);
    }

    // 4. Send at once, and again until the relay has it.
    void Send(Link<Input> link, int matchMs, double now)
    {
        uint count;
        if (!sender.Poll(now, last.Loss, 16, out input.First, out count)) return;
        input.Requests = new Request[count];
        for (uint index = 0; index < count; ++index) input.Requests[index] = sender[input.First + index];
        ++input.Serial;
        input.Departed = now;
        link.Send(matchMs, input);
    }

    /// Five minutes in virtual time, with a picture every 16 ms.
    void Play(string title, bool predicts)
    {
        var start = new Frame { Length = FrameLength, Speed = Craft.TopSpeed };
        long allocated = 0;
        using (hero = predicts ? Hero.Exact(start, this) : Hero.Unpredicted(start))
        using (var relay = new Relay())
        using (clock) using (sender) using (meter)
        {
            for (int matchMs = 0; matchMs < 300000; ++matchMs)
            {
                relay.Run(matchMs);
                double now = matchMs / 1000.0 + 123.456;  // the client's clock is its own
                Update[] updates = relay.Down.Receive(matchMs);
                long before = GC.GetAllocatedBytesForCurrentThread();
                foreach (Update update in updates) Receive(update, now);
                if (matchMs % 16 == 0 && clock.HasSamples) Draw(matchMs, now, 0.016, predicts);
                if (matchMs > 2000) allocated += GC.GetAllocatedBytesForCurrentThread() - before;
                Send(relay.Up, matchMs, now);
            }
            Console.WriteLine(FormattableString.Invariant($"{title,-6} drag {meter.DragPct,5:F2} %, slide {meter.SlideCm:F1} cm, allocated {allocated} bytes"));
        }
    }

    static void Main()
    {
        new Client().Play("before", false);
        new Client().Play("after", true);
    }
}
