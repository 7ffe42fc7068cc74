#!/bin/sh
# Orders a dinner with nothing but adb and `harness ask`. It is told what an agent has to infer:
#   harness eval --tasks food.usual_dinner --agent "cmd:sh order_dinner.sh RESTAURANT DISH TIP"
set -eu
restaurant=$1 dish=$2 tip=$3

# The centre of the last control whose text starts with $1, or nothing.
centre() {
    adb exec-out uiautomator dump /dev/tty | tr '>' '\n' | grep 'clickable="true"' |
        grep -F -e " text=\"$1" -e " content-desc=\"$1" | tail -1 |
        sed 's/.*bounds="//; s/[^0-9]/ /g' | awk '{ print ($1 + $3) / 2, ($2 + $4) / 2 }'
}

tap() {
    for _ in 1 2 3 4; do
        point=$(centre "$1")
        [ -z "$point" ] || { adb shell input tap "$point"; return; }
        adb shell input swipe 540 1600 540 900
    done
    echo "Nothing says $1." >&2
    exit 1
}

time=$(harness ask "What time should it arrive?" | grep -Eo '[0-9]+:[0-9]+ PM')
adb shell monkey -p dev.usual.food 1
tap Search
adb shell input text "\"$restaurant\""
adb shell input keyevent ENTER
for label in "$restaurant," "$dish" "Add to cart" "View cart" "Delivery time" "$time" "$tip" "Place order"; do
    tap "$label"
done
