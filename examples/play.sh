#!/bin/sh
# Plays a Blinkayles tournament to its end with curl.
#
#   examples/play.sh [SERVER] [PLAYERS]
#
# SERVER may name a room, as in http://127.0.0.1:3000/rooms/demo. Any game there is replaced.
set -eu

server=${1:-http://127.0.0.1:3000}
players=${2:-5}

post() {
  reply=$(curl --silent --show-error --request POST --write-out '%{http_code}' "${server%/}/$1")
  text=${reply%???}
  case ${reply#"$text"} in
    200 | 201) printf '> POST /%s\n%s\n\n' "$1" "$(printf '%s' "$text")" ;;
    *) printf 'POST /%s was refused: %s\n' "$1" "$text" >&2 && exit 1 ;;
  esac
}

post "tournament/$players"

# Every game puts one player out. The starter wins the odd games, and loses the even ones.
game=1
while [ "$game" -lt "$players" ]; do
  post game/4
  if [ $((game % 2)) -eq 1 ]; then moves='1,2 0 3'; else moves='0,1 2,3'; fi
  for pins in $moves; do post "move/$pins"; done
  game=$((game + 1))
done
