/* Puts into words how an engine's drawing differs from ours. */

#pragma once

#include "doc/formats/interface/abilities.h"

/* Translated sentences on what `target` cannot draw of the slice. A setting that has no effect,
 * such as an anchor where nothing tiles, is no loss. */
GPtrArray *nf_list_losses (const NfFormat *target, const char *name, const NfSlice *slice);

/* Translated sentences, one to a line, where the engine sizes or smooths the slice by a rule that
 * is not ours, or NULL. A `scale` of 0 is the slice's. */
char *nf_describe_size (const NfFormat *target, const NfSlice *slice, NfSize size, float scale);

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
