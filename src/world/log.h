/* Logging the messages, cues and events of a command. */
#ifndef SG_WORLD_LOG_H
#define SG_WORLD_LOG_H

#include "world/world.h"

/* The first letter is made a capital. */
void sg_say(struct world *world, enum sg_tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
void sg_cue(struct world *world, enum sg_cue_kind kind, struct sg_point at);

/* Logs an event. `details` gives its amount and name, and its cell if that is not where `whom` is.
 */
void sg_record(struct world *world, enum sg_event_kind kind, const struct entity *who,
               const struct entity *whom, struct sg_event details);

struct command_log sg_command_log_copy(const struct command_log *log);
void sg_command_log_clear(struct command_log *log);
void sg_command_log_free(struct command_log *log);

#endif
