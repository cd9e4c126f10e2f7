/* Errors and notes, on a card that floats in an overlay until it is dismissed. */

#pragma once

#include <adwaita.h>

#define NF_TYPE_MESSAGE_BAR (nf_message_bar_get_type ())
G_DECLARE_FINAL_TYPE (NfMessageBar, nf_message_bar, NF, MESSAGE_BAR, AdwBin)

/* Of a `body` with several lines, the first is shown and the rest are a click away. */
void nf_message_bar_show (NfMessageBar *self,
                          GtkMessageType type,
                          const char *heading,
                          const char *body);

/* Adds a button to the message that is showing. */
void nf_message_bar_set_button (NfMessageBar *self, const char *label, const char *action);

gboolean nf_message_bar_is_showing (NfMessageBar *self, const char *heading);
void nf_message_bar_hide (NfMessageBar *self);

/* Hides the message if it has this heading, as when a later attempt has succeeded. */
void nf_message_bar_withdraw (NfMessageBar *self, const char *heading);
