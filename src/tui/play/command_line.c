#include "tui/play/command_line.h"

#include <stdio.h>

#include "base/names.h"
#include "tui/play/act.h"
#include "tui/widgets/dialog.h"

enum play_exit command_line_ask(struct play *play)
{
    struct text line = {0};
    enum play_exit exit = PLAY_ON;
    if (dialog_ask(play->ui, "Command", "q save and quit|giveup end this run|Enter do it|Esc back",
                   ":", &line)) {
        char word[16] = "";
        sscanf(sg_text_string(&line), "%15s", word);
        if (sg_same_name(word, "q") || sg_same_name(word, "wq") || sg_same_name(word, "quit"))
            exit = PLAY_QUIT;
        else if (sg_same_name(word, "giveup"))
            act_do(play, (struct sg_command){.verb = SG_GIVE_UP});
        else if (*word)
            scene_say(&play->scene, "The commands are :q and :giveup.");
    }
    sg_text_free(&line);
    return exit;
}
