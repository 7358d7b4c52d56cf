#include "os/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#ifndef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0 // older macOS, which has SO_NOSIGPIPE instead
#endif

bool channel_open(int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
#ifdef SO_NOSIGPIPE
        setsockopt(ends[i], SOL_SOCKET, SO_NOSIGPIPE, &(int){1}, sizeof(int));
#endif
    }
    return true;
}

bool channel_send(int channel, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(channel, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

bool channel_receive(int channel, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t got = recv(channel, (char *)bytes + done, size - done, 0);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        done += got > 0 ? (size_t)got : 0;
    }
    return true;
}

// One byte, with room for a descriptor to travel beside it.
typedef struct {
    char byte;
    struct iovec part;
    _Alignas(struct cmsghdr) char control[64];
    struct msghdr message;
} Parcel;

static void parcel_prepare(Parcel *parcel)
{
    memset(parcel, 0, sizeof *parcel);
    parcel->part = (struct iovec){&parcel->byte, 1};
    parcel->message.msg_iov = &parcel->part;
    parcel->message.msg_iovlen = 1;
    parcel->message.msg_control = parcel->control;
    parcel->message.msg_controllen = CMSG_SPACE(sizeof(int));
}

bool channel_send_file(int channel, int file)
{
    Parcel parcel;
    parcel_prepare(&parcel);
    struct cmsghdr *header = CMSG_FIRSTHDR(&parcel.message);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof file);
    memcpy(CMSG_DATA(header), &file, sizeof file);
    return sendmsg(channel, &parcel.message, MSG_NOSIGNAL) == 1;
}

int channel_receive_file(int channel)
{
    Parcel parcel;
    ssize_t got;
    do {
        parcel_prepare(&parcel);
        got = recvmsg(channel, &parcel.message, 0);
    } while (got < 0 && errno == EINTR);
    const struct cmsghdr *header = got == 1 ? CMSG_FIRSTHDR(&parcel.message) : NULL;
    int file = -1;
    if (header != NULL && header->cmsg_type == SCM_RIGHTS) {
        memcpy(&file, CMSG_DATA(header), sizeof file);
        fcntl(file, F_SETFD, FD_CLOEXEC);
    }
    return file;
}

void descriptor_close(int *file)
{
    if (*file >= 0) {
        close(*file);
    }
    *file = -1;
}
