#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char act[32], filler[1 << 16];
static void *volatile reserved;

static int is(const char *name) { return strcmp(act, name) == 0; }

static long descend(long depth) {
    volatile char frame[64] = {1};
    return depth == 0 ? 0 : descend(depth - 1) % 7 + frame[depth % 64];
}

static void touch(long megabytes) {
    volatile char *block = malloc(megabytes << 20);
    for (long at = 0; at < megabytes << 20; at += 4096) block[at] = 1;
}

int main(void) {
    long amount = 0;
    scanf("%31s %ld", act, &amount);
    memset(filler, 'x', sizeof filler - 1);
    assert(!is("assert"));
    if (is("exit")) return amount;
    if (is("recurse")) descend(amount);
    if (is("touch")) touch(amount);
    if (is("hold")) touch(amount), sleep(1);
    if (is("reserve")) reserved = malloc(amount << 20);
    if (is("chatter")) for (long i = 0; i < 16 * amount; i++) fprintf(stderr, "%s\n", filler);
    while (is("hoard")) touch(1);
    while (is("flood")) puts(filler);
    while (is("rant")) fprintf(stderr, "%s\nstill ranting\n", filler);
    while (is("sleep")) sleep(100);
    for (volatile int spin = is("spin"); spin;) {}
    puts("ok");
}
