/* A slow, long link on 127.0.0.1: a process that carries one TCP connection, with a delay and a
 * limit on the rate in each direction. Like a real link's buffers, it takes whatever it is given
 * and never pushes back. The rate counts the stream's bytes, not those of packet headers. */
#ifndef TERM_PROXY_H
#define TERM_PROXY_H

#include <sys/types.h>

typedef struct {
    long bits_per_second;
    int round_trip_ms;
} Line;

typedef struct {
    pid_t pid;
    int port;
} Proxy;

Proxy proxy_start(Line line, int server_port);
void proxy_stop(Proxy proxy);

#endif
