// What happens when GLib or Jansson runs out of memory. Our own allocations are checked where they
// are made.
#ifndef TOOLS_CLI_SCARCITY_H
#define TOOLS_CLI_SCARCITY_H

/// Makes that end the command with a message and EXIT_BAD_INPUT, and with its outputs discarded.
void scarcity_prepare(void);

#endif
