"""The limits of the relay's WebSocket port, which no page would pass."""
import socket
import struct

from programs import BIN, ProgramTest

UPGRADE = ("GET /relay HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
           "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
           "Sec-WebSocket-Protocol: forestep\r\nX-Forwarded-For: {}\r\n\r\n")


class WebSocketTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.start("server", BIN / "forestep-server", "--port=0", "--websocket-port=0", "--max-connections-per-address=2")
        self.port = int(self.port_after("websocket on"))

    def connect(self, address="192.0.2.1"):
        connection = self.enterContext(socket.create_connection(("127.0.0.1", self.port), timeout=20))
        connection.sendall(UPGRADE.format(address).encode())
        return connection

    def messages(self, connection, most):
        """How many the relay sends before it closes. It greets ten times a second, for five seconds."""
        stream = self.enterContext(connection.makefile("rb"))
        count = 0
        try:
            while stream.readline().strip():
                pass
            while count < most and (header := stream.read(2))[:1] == b"\x82":
                stream.read(header[1])
                count += 1
        except ConnectionResetError:
            pass
        return count

    def test_a_message_past_the_limit_ends_the_connection(self):
        for size, stays in ((1200, True), (1201, False)):
            connection = self.connect()
            connection.recv(1, socket.MSG_PEEK)
            connection.sendall(struct.pack("!BBHI", 0x82, 0xFE, size, 0) + bytes(size))
            self.assertEqual(self.messages(connection, 10) == 10, stays)

    def test_one_that_never_shakes_hands_is_closed(self):
        self.assertIn(self.messages(self.connect(), 100), range(1, 100))

    def test_each_forwarded_address_has_its_own_limit(self):
        greeted = [self.messages(self.connect(), 1) for _ in range(19)]
        self.assertEqual(greeted, [1] * 18 + [0])
        self.assertEqual(self.messages(self.connect("192.0.2.2"), 1), 1)
