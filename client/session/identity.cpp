#include "client/session/identity.hpp"

namespace forestep::session {

Credentials::Credentials(const Identity& identity, const protocol::Greeting& greeting)
    : salt_(greeting.salt) {
  // So no two rooms or relays can tell that they have met the same token or password.
  const protocol::Key of_room = protocol::derive(salt_, to_bytes(identity.room));
  seat_secret_ = protocol::derive(identity.token, of_room);
  if (!identity.password.empty()) password_secret_ = protocol::stretch(identity.password, of_room);
}

bool Credentials::renew(const protocol::Greeting& greeting) {
  if (std::exchange(challenge_, greeting.challenge) == greeting.challenge) return false;
  seat_ = protocol::prove(seat_secret_, *challenge_);
  if (password_secret_) password_ = protocol::prove(*password_secret_, *challenge_);
  return true;
}

void Credentials::fill(protocol::Hello& hello) const {
  hello.seat = seat_;
  hello.password = password_;
}

}  // namespace forestep::session
