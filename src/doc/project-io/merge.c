#include "doc/project-io/merge.h"

#include "doc/project-io/origin-record.h"

gboolean
nf_tie_is_to_canvas (const NfTie *tie, const NfSliceEntry *slice)
{
  return g_strcmp0 (slice->source->path, tie->origin->path) == 0 &&
         !(nf_values_compare (tie->was, "") & NF_PLACE_VALUES);
}

/* An origin that gives no borders has no opinion on the detected ones. */
static NfValueSet
find_unspoken (const NfLead *lead, const NfSliceEntry *there)
{
  return g_hash_table_contains (lead->reading->borderless, there) ? NF_BORDER_VALUES : 0;
}

/* The three sides of a merge. */
typedef struct
{
  char *base, *ours, *theirs;
} Sides;

static void
clear_sides (Sides *sides)
{
  g_free (sides->base);
  g_free (sides->ours);
  g_free (sides->theirs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sides, clear_sides)

static Sides
find_sides (const NfLead *lead, const NfSliceEntry *slice, const NfSliceEntry *there)
{
  const NfTie *tie = slice->tie;
  const NfWritten *written = g_hash_table_lookup (lead->reading->record, tie->name);
  NfValueSet exported = nf_written_find_new (written, lead->document, tie->exports);
  Sides sides = { .ours = nf_values_describe (slice, tie->origin->path, lead->spellings) };

  /* Where neither side has what was written, the record is left from another branch. */
  if (exported != 0)
    exported &= nf_values_compare (tie->was, there->tie->was) |
                ~nf_values_compare (sides.ours, written->values);
  sides.base = nf_values_merge (tie->was, exported != 0 ? written->values : "", exported);
  sides.theirs = nf_values_merge (there->tie->was, sides.base, find_unspoken (lead, there));
  return sides;
}

static void
merge (const NfLead *lead, NfSliceEntry *slice, const NfSliceEntry *there)
{
  g_auto (Sides) sides = find_sides (lead, slice, there);
  const NfValueSet changed_there = nf_values_compare (sides.base, sides.theirs);
  const NfValueSet changed_here = nf_values_compare (sides.base, sides.ours);
  const NfValueSet conflicts =
    changed_there & changed_here & nf_values_compare (sides.ours, sides.theirs);
  g_autofree char *was = nf_values_merge (sides.theirs, sides.base, conflicts);
  NfTie tie = { lead->origin, slice->tie->name, was,
                MAX (slice->tie->exports, there->tie->exports) };

  if (conflicts != 0)
    {
      tie.theirs = (NfSliceEntry *) there;
      tie.now = sides.theirs;
    }
  if (changed_there & ~changed_here)
    nf_values_copy (slice, there, changed_there & ~changed_here, lead->cache);
  nf_slice_entry_set_tie (slice, &tie);
}

static gboolean
is_in_step (const NfLead *lead, const NfTie *tie, const NfSliceEntry *there)
{
  return tie->origin == lead->origin && !tie->is_gone && tie->failure == NULL &&
         tie->theirs == NULL && tie->exports >= there->tie->exports &&
         (nf_values_compare (tie->was, there->tie->was) & ~find_unspoken (lead, there)) == 0;
}

NfSliceEntry *
nf_lead_follow (const NfLead *lead, const NfSliceEntry *slice)
{
  const NfReading *reading = lead->reading;
  const NfTie *tie = slice->tie;
  const NfSliceEntry *there = g_hash_table_lookup (reading->slices, tie->name);
  NfSliceEntry *copy =
    there != NULL && is_in_step (lead, tie, there) ? NULL : nf_slice_entry_copy (slice);

  if (there == NULL)
    nf_slice_entry_set_tie (
      copy, &(NfTie){ lead->origin, tie->name, tie->was, tie->exports,
                      .is_gone = reading->project != NULL && !nf_tie_is_to_canvas (tie, slice),
                      .failure = reading->error != NULL ? reading->error->message : NULL });
  else if (copy != NULL)
    merge (lead, copy, there);
  return copy;
}

/* With no export's record and no earlier tie to go by, the document's values stand. */
NfSliceEntry *
nf_lead_adopt (const NfLead *lead, const NfSliceEntry *slice, const NfSliceEntry *there)
{
  const NfWritten *written = g_hash_table_lookup (lead->reading->record, there->name);
  NfSliceEntry *copy = nf_slice_entry_copy (slice);
  NfTie tie = *there->tie;

  if (written != NULL && written->is_added)
    tie.was = written->values;
  else if (slice->tie != NULL)
    tie.was = slice->tie->was;
  nf_slice_entry_set_tie (copy, &tie);
  merge (lead, copy, there);
  return copy;
}
