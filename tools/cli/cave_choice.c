#include "cli/cave_choice.h"

#include <string.h>

bool cave_choice_settle(playback_choice *choice, const char *operand, const command *self,
                        failure *why) {
    if (!*operand)
        return choice->route || choice->rig.source || fail_usage(why, self, "--route is needed");
    if (strcmp(operand, "cave") != 0) {
        failure mistake;
        fail(&mistake, "%.100s is one argument too many, since only 'cave' needs no option",
             operand);
        return fail_usage(why, self, mistake.message);
    }
    if (choice->level.path) return fail_usage(why, self, "the cave is a level, and so is --level");
    if (choice->fps > 0)
        return fail_usage(why, self, "--fps is for a run with no route; the cave has its own");
    choice->is_in_cave = true;
    if (!choice->rig.source) choice->rig.source = dg_preset_name(DG_PRESET_CUTAWAY);
    return true;
}
