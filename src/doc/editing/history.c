#include "doc/editing/history.h"

/* A snapshot that has only the slices which a step changed: all but `head` and `tail` of them. */
typedef struct
{
  NfSnapshot changed;
  guint head, tail;
} Excerpt;

struct NfHistory
{
  GArray *excerpts; /* two to a step: before and after */
  guint done;       /* how many of them lie behind us */
  NfSnapshot present;
};

void
nf_snapshot_set (NfSnapshot *self, NfSnapshot other)
{
  NfSnapshot old = *self;

  *self = (NfSnapshot){ nf_state_ref (other.state), nf_selection_ref (other.selection) };
  nf_snapshot_clear (&old);
}

void
nf_snapshot_clear (NfSnapshot *self)
{
  g_clear_pointer (&self->state, nf_state_unref);
  g_clear_pointer (&self->selection, nf_selection_unref);
}

static void
clear_excerpt (gpointer excerpt)
{
  nf_snapshot_clear (&((Excerpt *) excerpt)->changed);
}

NfHistory *
nf_history_new (void)
{
  NfHistory *self = g_new0 (NfHistory, 1);

  self->excerpts = g_array_new (FALSE, TRUE, sizeof (Excerpt));
  g_array_set_clear_func (self->excerpts, clear_excerpt);
  return self;
}

void
nf_history_free (NfHistory *self)
{
  g_array_unref (self->excerpts);
  nf_snapshot_clear (&self->present);
  g_free (self);
}

static Excerpt *
excerpt_at (const NfHistory *self, guint index)
{
  return &g_array_index (self->excerpts, Excerpt, index);
}

static void
append_range (GPtrArray *slices, const GPtrArray *others, guint from, guint to)
{
  for (guint i = from; i < to; i++)
    g_ptr_array_add (slices, nf_slice_entry_ref (others->pdata[i]));
}

static Excerpt
cut_excerpt (NfSnapshot snapshot, guint head, guint tail)
{
  GPtrArray *slices = nf_slices_new ();

  append_range (slices, snapshot.state->slices, head, snapshot.state->slices->len - tail);
  return (Excerpt){ { nf_state_with_slices (snapshot.state, slices),
                      nf_selection_ref (snapshot.selection) },
                    head,
                    tail };
}

void
nf_history_push (NfHistory *self, NfSnapshot before, NfSnapshot after)
{
  const GPtrArray *a = before.state->slices, *b = after.state->slices;
  const guint common = MIN (a->len, b->len);
  guint head = 0, tail = 0;

  while (head < common && a->pdata[head] == b->pdata[head])
    head++;
  while (head + tail < common && a->pdata[a->len - 1 - tail] == b->pdata[b->len - 1 - tail])
    tail++;
  g_array_set_size (self->excerpts, self->done);
  g_array_append_vals (
    self->excerpts,
    (Excerpt[]){ cut_excerpt (before, head, tail), cut_excerpt (after, head, tail) }, 2);
  self->done += 2;
  nf_snapshot_set (&self->present, after);
}

gboolean
nf_history_can_undo (const NfHistory *self)
{
  return self->done > 0;
}

gboolean
nf_history_can_redo (const NfHistory *self)
{
  return self->done < self->excerpts->len;
}

static NfSnapshot
restore (NfHistory *self, const Excerpt *excerpt)
{
  const GPtrArray *old = self->present.state->slices;
  const GPtrArray *changed = excerpt->changed.state->slices;
  g_autoptr (NfState) state = nf_state_with_slices (excerpt->changed.state, nf_slices_new ());

  append_range (state->slices, old, 0, excerpt->head);
  append_range (state->slices, changed, 0, changed->len);
  append_range (state->slices, old, old->len - excerpt->tail, old->len);
  nf_snapshot_set (&self->present, (NfSnapshot){ state, excerpt->changed.selection });
  return self->present;
}

NfSnapshot
nf_history_undo (NfHistory *self)
{
  self->done -= 2;
  return restore (self, excerpt_at (self, self->done));
}

NfSnapshot
nf_history_redo (NfHistory *self)
{
  self->done += 2;
  return restore (self, excerpt_at (self, self->done - 1));
}

void
nf_snapshot_rewrite (NfSnapshot *self, NfStateMap map, gpointer data)
{
  if (self->state != NULL)
    nf_state_replace (&self->state, map (self->state, data));
}

void
nf_history_rewrite (NfHistory *self, NfStateMap map, gpointer data)
{
  nf_snapshot_rewrite (&self->present, map, data);
  for (guint i = 0; i < self->excerpts->len; i++)
    nf_snapshot_rewrite (&excerpt_at (self, i)->changed, map, data);
}

void
nf_history_extend (NfHistory *self, NfStateMap append, gpointer data, guint count)
{
  nf_snapshot_rewrite (&self->present, append, data);
  for (guint i = 0; i < self->excerpts->len; i++)
    excerpt_at (self, i)->tail += count;
}
