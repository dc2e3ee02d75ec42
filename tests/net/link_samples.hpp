#pragma once

#include <array>
#include <string_view>

namespace forestep::test {

using namespace std::string_view_literals;

/// The lines 10, 10, 30 and 100, as an .xz.
inline constexpr std::string_view packed_slots =
    "\xfd\x37\x7a\x58\x5a\x00\x00\x04\xe6\xd6\xb4\x46\x02\x00\x21\x01\x0c\x00\x00\x00\x8f\x98\x41\x9c"
    "\x01\x00\x0c\x31\x30\x0a\x31\x30\x0a\x33\x30\x0a\x31\x30\x30\x0a\x00\x00\x00\x00\xba\x2f\x16\x52"
    "\xa6\x35\x05\x49\x00\x01\x25\x0d\x71\x19\xc4\xb6\x1f\xb6\xf3\x7d\x01\x00\x00\x00\x00\x04\x59\x5a"sv;

/// Each has four pings, a second apart: 40 ms, 60 ms, lost, 20 ms.
inline constexpr auto ping_outputs = std::to_array<std::string_view>({
    // iputils, with a duplicate and an error
    "ada@home:~$ ping example.org\nPING example.org (192.0.2.1) 56(84) bytes of data.\n"
    "64 bytes from 192.0.2.1: icmp_seq=1 ttl=57 time=40.0 ms\n"
    "64 bytes from 192.0.2.1: icmp_seq=2 ttl=57 time=60.0 ms\n"
    "64 bytes from 192.0.2.1: icmp_seq=1 ttl=57 time=1090 ms (DUP!)\n"
    "From 192.0.2.9 icmp_seq=3 Destination Host Unreachable\n"
    "64 bytes from 192.0.2.1: icmp_seq=4 ttl=57 time=20.0 ms\n^C\n--- example.org ping statistics ---\n"
    "4 packets transmitted, 3 received, +1 duplicates, +1 errors, 25% packet loss, time 3000ms\n"
    "rtt min/avg/max/mdev = 20.0/40.0/60.0/16.3 ms\n",
    // -D and -O, in German, as the numbers wrap, and cut off
    "[1700000000,040000] 64 Bytes von 192.0.2.1: icmp_seq=65534 ttl=57 Zeit=40,0 ms\n"
    "[1700000001,060000] 64 Bytes von 192.0.2.1: icmp_seq=65535 ttl=57 Zeit=60,0 ms\n"
    "[1700000003,000000] no answer yet for icmp_seq=0\n"
    "[1700000003,020000] 64 Bytes von 192.0.2.1: icmp_seq=1 ttl=57 Zeit=20,0 ms\n"
    "[1700000004,020000] 64 Bytes von 192.0.2.1: icmp_seq=2 ttl=57 Zeit=2",
    // iputils in Chinese
    "64 字节，来自 192.0.2.1: icmp_seq=1 ttl=57 时间=40.0 毫秒\n64 字节，来自 192.0.2.1: icmp_seq=2 ttl=57 "
    "时间=60.0 毫秒\n"
    "64 字节，来自 192.0.2.1: icmp_seq=4 ttl=57 时间=20.0 毫秒\n",
    // BusyBox, out of order
    "PING 192.0.2.1 (192.0.2.1): 56 data bytes\n64 bytes from 192.0.2.1: seq=1 ttl=57 time=60.000 ms\n"
    "64 bytes from 192.0.2.1: seq=0 ttl=57 time=40.000 ms\n64 bytes from 192.0.2.1: seq=3 ttl=57 time=20.000 "
    "ms\n",
    // macOS, with a reply after its timeout
    "PING example.org (192.0.2.1): 56 data bytes\n64 bytes from 192.0.2.1: icmp_seq=0 ttl=57 time=40.000 ms\n"
    "Request timeout for icmp_seq 1\n64 bytes from 192.0.2.1: icmp_seq=1 ttl=57 time=60.000 ms\n"
    "ping: sendto: No route to host\nRequest timeout for icmp_seq 2\n"
    "64 bytes from 192.0.2.1: icmp_seq=3 ttl=57 time=20.000 ms\n\n--- example.org ping statistics ---\n"
    "4 packets transmitted, 3 packets received, 25.0% packet loss\n",
    // Windows
    "(c) Somebody. All rights reserved.\r\n\r\nC:\\Users\\Ada>ping example.org\r\n\r\n"
    "Pinging example.org [192.0.2.1] with 32 bytes of data:\r\nReply from 192.0.2.1: bytes=32 time=40ms "
    "TTL=57\r\n"
    "Reply from 192.0.2.1: bytes=32 time=60ms TTL=57\r\nReply from 192.0.2.9: Destination host "
    "unreachable.\r\n"
    "Reply from 192.0.2.1: bytes=32 time=20ms TTL=57\r\n\r\nPing statistics for 192.0.2.1:\r\n"
    "    Packets: Sent = 4, Received = 4, Lost = 0 (0% loss),\r\nApproximate round trip times in "
    "milli-seconds:\r\n"
    "    Minimum = 20ms, Maximum = 60ms, Average = 40ms\r\nControl-C\r\n^C\r\nC:\\Users\\Ada>",
    // German over IPv6, in code page 850, and cut off
    "Antwort von 2001:db8::1: Zeit=40ms\r\nAntwort von 2001:db8::1: Zeit=60ms\r\n"
    "Zeit\x81"
    "berschreitung der Anforderung.\r\nAntwort von 2001:db8::1: Zeit=20ms\r\nAntwort von 2001:db8::1: Zeit=3",
    // French, likewise
    "Envoi d'une requ\x88te 'Ping' 192.0.2.1 avec 32 octets de donn\x82"
    "es\xFF:\r\n"
    "R\x82ponse de 192.0.2.1\xFF: octets=32 temps=40 ms TTL=57\r\nR\x82ponse de 192.0.2.1\xFF: octets=32 "
    "temps=60 ms TTL=57\r\n"
    "D\x82lai d'attente de la demande d\x82pass\x82.\r\nR\x82ponse de 192.0.2.1\xFF: octets=32 temps=20 ms "
    "TTL=57\r\n",
    // Chinese, in code page 936
    "192.0.2.1: \xD7\xD6\xBD\xDA=32 \xCA\xB1\xBC\xE4=40ms TTL=57\r\n192.0.2.1: \xD7\xD6\xBD\xDA=32 "
    "\xCA\xB1\xBC\xE4=60ms TTL=57\r\n"
    "\xC7\xEB\xC7\xF3\xB3\xAC\xCA\xB1\xA1\xA3\r\n192.0.2.1: \xD7\xD6\xBD\xDA=32 \xCA\xB1\xBC\xE4=20ms "
    "TTL=57\r\n",
    // Russian
    "Ответ от 192.0.2.1: число байт=32 время=40мс TTL=57\nОтвет от 192.0.2.1: число байт=32 время=60мс "
    "TTL=57\n"
    "Превышен интервал ожидания для запроса.\nОтвет от 192.0.2.1: число байт=32 время=20мс TTL=57\n",
});

}  // namespace forestep::test
