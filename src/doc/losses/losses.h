/* Puts into words how an engine's drawing differs from ours. */

#pragma once

#include "doc/formats/interface/abilities.h"

/* Translated sentences on what `target` cannot draw of the slice. A setting that has no effect,
 * such as an anchor where nothing tiles, is no loss. */
GPtrArray *nf_list_losses (const NfFormat *target, const char *name, const NfSlice *slice);

/* One thing that an engine cannot draw of a slice. */
typedef struct
{
  int kind;
  char *message;
  const char *fix_label; /* static and translated: the text of a button; NULL for no fix */
} NfLoss;

/* The same losses as an array of NfLoss, with those of its part in `widget`, which may be NULL.
 * What nobody asked for, being inferred, is not lost. */
GArray *nf_find_losses (const NfFormat *target,
                        const NfSliceEntry *entry,
                        const NfWidgetEntry *widget,
                        const NfImage *image);

/* For a target that writes themes: why it has none for `widget`, or NULL; and that it has no place
 * for one of its parts or keys. */
char *nf_describe_lost_widget (const NfFormat *target, const NfWidgetEntry *widget);
char *nf_describe_lost_key (const NfFormat *target, const NfWidgetEntry *widget, const char *key);

/* Changes `slice` so that it no longer has the loss `kind`, if it does and there is a fix. */
void nf_fix_loss (const NfFormat *target, NfSlice *slice, int kind);

/* Whether changing `slice` to `changed` brings a loss whose fix only takes the change back. */
gboolean nf_is_change_futile (const NfFormat *target, const NfSlice *slice, const NfSlice *changed);

/* Losses and notes of many slices, joined into one sentence for each kind. */
typedef struct NfLossReport NfLossReport;

NfLossReport *nf_loss_report_new (const NfFormat *target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfLossReport, g_free)

/* Says what it means for `slice` to be drawn as `nearest`. `name` must outlive the report. */
void nf_loss_report_add (NfLossReport *self,
                         const char *name,
                         const NfSlice *slice,
                         const NfSlice *nearest);

/* Appends owned sentences. `notes` may be NULL. */
void nf_loss_report_write (const NfLossReport *self, GPtrArray *losses, GPtrArray *notes);
