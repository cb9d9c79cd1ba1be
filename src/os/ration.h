/* A ration of bytes a second for all that this process writes to files. Whoever writes faster is
 * made to wait, so nothing is lost. Without ration_start() there is no limit. */
#ifndef SG_OS_RATION_H
#define SG_OS_RATION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* So many seconds' worth may be written at once. */
enum { RATION_BURST_SECONDS = 3 };

/* `paid_until` is what ration_stop() gave the same player's last process, or 0. */
void ration_start(int bytes_a_second, int64_t paid_until);
int64_t ration_stop(void);

void ration_spend(size_t bytes);

/* All that has been spent. */
size_t ration_spent(void);

/* Sleeps until more may be written, or the program is asked to leave. False if there was no need.
 */
bool ration_wait(void);

#endif
