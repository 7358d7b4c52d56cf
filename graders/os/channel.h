// The socket between dicelab and a sandbox's spawner. Private to this stage.
#ifndef DICELAB_OS_CHANNEL_H
#define DICELAB_OS_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>

bool channel_open(int ends[2]);

// Both move all of the bytes, or are false because the other end has gone.
bool channel_send(int channel, const void *bytes, size_t size);
bool channel_receive(int channel, void *bytes, size_t size);

bool channel_send_file(int channel, int file);
int channel_receive_file(int channel); // -1 on failure

// Closes it unless it is -1, and makes it -1.
void descriptor_close(int *file);

#endif
