// The game, the link, the packets and the server of ../hovercraft, in C#.

using System;
using System.Collections.Generic;
using System.Linq;
using Forestep;

struct Stick { public int X, Y; }  // in thousandths

/// Its velocity nears stick × 8 m/s. Lengths are in nanometres, so that whole numbers do.
struct Craft
{
    public const int FrameMs = 50, TopSpeed = 8, TimeConstantMs = 400;
    public long X, Y, XPerMs, YPerMs;
    public Stick Stick;

    public void Run(int ms)
    {
        for (; ms > 0; --ms)
        {
            long xGain = (Stick.X * TopSpeed * 1000 - XPerMs) / TimeConstantMs;
            long yGain = (Stick.Y * TopSpeed * 1000 - YPerMs) / TimeConstantMs;
            X += (XPerMs += xGain) - xGain / 2;
            Y += (YPerMs += yGain) - yGain / 2;
        }
    }
}

/// One way of a mobile link: 40 to 80 ms, and one packet in twenty is lost.
class Link<TPacket>
{
    readonly Random random;
    readonly Dictionary<int, List<TPacket>> onTheWay = new Dictionary<int, List<TPacket>>();

    public Link(int seed) { random = new Random(seed); }

    public void Send(int nowMs, TPacket packet)
    {
        int due = nowMs + random.Next(40, 81);
        if (!onTheWay.ContainsKey(due)) onTheWay[due] = new List<TPacket>();
        if (random.Next(20) != 0) onTheWay[due].Add(packet);
    }

    public TPacket[] Receive(int nowMs)
    {
        List<TPacket> arrived;
        return onTheWay.TryGetValue(nowMs, out arrived) && onTheWay.Remove(nowMs) ? arrived.ToArray() : Array.Empty<TPacket>();
    }
}

/// After a second, it picks one of eight directions or lets go, every 120 to 700 ms.
class Player
{
    readonly Random random = new Random(3);
    int changesAtMs = 1000;
    public Stick Stick;

    public bool ChangesStick(int nowMs)
    {
        if (nowMs < changesAtMs) return false;
        changesAtMs = nowMs + random.Next(120, 701);
        int x = random.Next(-1, 2), y = random.Next(-1, 2);
        int length = random.Next(5) == 0 ? 0 : x != 0 && y != 0 ? 707 : 1000;
        Stick = new Stick { X = x * length, Y = y * length };
        return true;
    }
}

struct Request { public Stick Stick; public int StampMs; }

struct Input
{
    public uint Serial, First;
    public double Departed;  // on the client's clock
    public int FramesRun;
    public Request[] Requests;
}

struct Update
{
    public double Departed, Arrived;  // of the last Input; the second is on the match's clock
    public uint AcceptedThrough;
    public LossPattern Loss;
    public float LostShare;
    public int FirstFrame;
    public Sealed<Stick>[][] Frames;  // all that the client may lack
}

sealed class Relay : IDisposable
{
    public readonly Link<Input> Up = new Link<Input>(1);
    public readonly Link<Update> Down = new Link<Update>(2);
    readonly HoldingQueue<Stick> queue = new HoldingQueue<Stick>();
    readonly LossMeter loss = new LossMeter();
    readonly List<Sealed<Stick>[]> frames = new List<Sealed<Stick>[]>();
    Update next;

    public void Run(int nowMs)
    {
        int openMs = nowMs / Craft.FrameMs * Craft.FrameMs;
        if (openMs == nowMs && nowMs > 0)
        {
            var frame = new List<Sealed<Stick>>();
            for (Sealed<Stick> due; queue.TakeDue((openMs - Craft.FrameMs) / 1000.0, openMs / 1000.0, out due);) frame.Add(due);
            frames.Add(frame.ToArray());
        }
        foreach (Input input in Up.Receive(nowMs))
        {
            uint id = input.First;
            foreach (Request request in input.Requests)
                queue.Accept(id++, request.Stick, request.StampMs / 1000.0, openMs / 1000.0, nowMs / 1000.0);
            loss.Arrived(input.Serial);
            next = new Update
            {
                Departed = input.Departed, Arrived = nowMs / 1000.0, AcceptedThrough = queue.AcceptedThrough,
                Loss = loss.Pattern, LostShare = loss.LostShare, FirstFrame = Math.Max(next.FirstFrame, input.FramesRun)
            };
        }
        if (nowMs % (Craft.FrameMs / 2) != 0 || next.Arrived == 0) return;
        next.Frames = frames.Skip(next.FirstFrame).ToArray();
        Down.Send(nowMs, next);
    }

    public void Dispose()
    {
        queue.Dispose();
        loss.Dispose();
    }
}
