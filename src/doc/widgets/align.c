#include "doc/widgets/align.h"

#include "doc/model/slice-ops.h"

static const NfSliceEntry *
get_slice (const NfAligner *self, const NfWidgetEntry *widget, NfWidgetPart part)
{
  const int index = nf_slices_look_up (self->indices, widget->parts[part]);

  return index >= 0 ? self->slices->pdata[index] : NULL;
}

/* Fails where there is no such slice, or its size is unknown. */
static gboolean
get_settings (const NfAligner *self, const NfSliceEntry *slice, NfSlice *settings)
{
  g_autoptr (NfImage) image =
    slice != NULL ? nf_image_cache_peek (self->cache, slice->source, NULL) : NULL;

  if (image != NULL)
    *settings = nf_slice_entry_settings (slice, image);
  return image != NULL;
}

/* Returns the slice, which may be changed further; or NULL where it had these settings. */
static NfSliceEntry *
set_settings (const NfAligner *self, const NfSliceEntry *slice, NfSlice settings)
{
  NfSliceEntry *copy;

  settings.rect = slice->settings.rect;
  if (nf_slice_equal (&settings, &slice->settings))
    return NULL;
  copy = nf_slices_unshare (self->slices, nf_slices_look_up (self->indices, slice->id));
  copy->settings = settings;
  copy->plain &= nf_slice_find_effective (&settings, NF_SLICING_PROPERTIES) == 0;
  return copy;
}

/* The members of an NfSlice that go together along an axis. */
typedef struct
{
  gsize offsets[2], size;
} Member;

#define MEMBER(across, down)                                                                    \
  {                                                                                             \
    { offsetof (NfSlice, across), offsetof (NfSlice, down) }, sizeof ((NfSlice *) NULL)->across \
  }

static const struct
{
  NfPropertySet property;
  Member members[8];
} bundles[] = {
  { NF_PROPERTY (BORDER),
    { MEMBER (border.left, border.top), MEMBER (border.right, border.bottom),
      MEMBER (pins.x, pins.y) } },
  { NF_PROPERTY (FILL),
    { MEMBER (fill.x, fill.y), MEMBER (fill.top, fill.left), MEMBER (fill.bottom, fill.right),
      MEMBER (anchor.x, anchor.y) } },
  { NF_PROPERTY (PADDING),
    { MEMBER (padding.left, padding.top), MEMBER (padding.right, padding.bottom) } },
  { NF_PROPERTY (OUTSET),
    { MEMBER (outset.left, outset.top), MEMBER (outset.right, outset.bottom) } },
};

static gboolean
agrees (const Member *members, NfDirection along, const NfSlice *a, const NfSlice *b)
{
  for (; members->size > 0; members++)
    if (memcmp (G_STRUCT_MEMBER_P (a, members->offsets[along]),
                G_STRUCT_MEMBER_P (b, members->offsets[along]), members->size) != 0)
      return FALSE;
  return TRUE;
}

/* `to` takes the `properties` of `after` wherever it agreed with `before`. */
static NfSlice
follow (const NfSlice *to, const NfSlice *before, const NfSlice *after, NfPropertySet properties)
{
  const NfSlice old = nf_slice_normalize (before), new = nf_slice_normalize (after);
  NfSlice result = nf_slice_normalize (to);

  for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
    for (gsize i = 0; i < G_N_ELEMENTS (bundles); i++)
      {
        const int length = nf_rect_length (to->rect, along);

        if (!(properties & bundles[i].property) || length != nf_rect_length (old.rect, along) ||
            length != nf_rect_length (new.rect, along) ||
            !agrees (bundles[i].members, along, &result, &old))
          continue;
        for (const Member *member = bundles[i].members; member->size > 0; member++)
          memcpy (G_STRUCT_MEMBER_P (&result, member->offsets[along]),
                  G_STRUCT_MEMBER_P (&new, member->offsets[along]), member->size);
        if (bundles[i].property == NF_PROPERTY (PADDING) && to->has_padding == before->has_padding)
          result.has_padding = after->has_padding;
        else if (bundles[i].property == NF_PROPERTY (PADDING))
          result.has_padding |= after->has_padding;
      }
  return result;
}

/* Without `before`, each keeps its outset, which may be what puts it on the base line. */
static void
spread (const NfAligner *self,
        const NfWidgetEntry *widget,
        NfPartSet parts,
        const NfSliceEntry *model,
        const NfSlice *before,
        const NfSlice *after)
{
  NF_FOR_PARTS (part, parts)
    {
      const NfSliceEntry *slice = get_slice (self, widget, part);
      NfSliceEntry *changed;
      NfSlice old, new;

      /* An icon that took the guides of one axis alone would be sliced wrongly along the other. */
      if (!get_settings (self, slice, &old) ||
          (slice->plain && (old.rect.w != after->rect.w || old.rect.h != after->rect.h)))
        continue;
      new = before != NULL ? follow (&old, before, after, NF_ALL_SETTINGS)
                           : follow (&old, &old, after, NF_ALL_SETTINGS & ~NF_PROPERTY (OUTSET));
      changed = set_settings (self, slice, new);
      if (changed == NULL)
        continue;
      changed->inferred ^= (changed->inferred ^ model->inferred) & nf_slice_compare (&old, &new);
      changed->guessed &= model->guessed;
    }
}

void
nf_align_to_state (const NfAligner *self,
                   const NfWidgetEntry *widget,
                   NfWidgetPart part,
                   const NfSliceEntry *before)
{
  const NfSliceEntry *model = get_slice (self, widget, part);
  NfSlice old, new;

  if (get_settings (self, model, &new) && (before == NULL || get_settings (self, before, &old)))
    spread (self, widget,
            nf_widget_kind_get_states (widget->kind) &
              ~nf_widget_entry_find_slice (widget, model->id),
            model, before != NULL ? &old : NULL, &new);
}

static gboolean
only_stretches (const NfSlice *slice, NfDirection along)
{
  const NfFill fill =
    along == NF_ACROSS ? nf_fill_x (slice, NF_MIDDLE) : nf_fill_y (slice, NF_MIDDLE);

  return fill == NF_STRETCH && nf_profile_get (slice, along).pins.count == 0;
}

/* What stretches well in two states is where their middles overlap. A pattern has no such rule. */
static void
narrow_middle (NfSlice *shared, const NfSlice *other, NfDirection along)
{
  const NfProfile theirs = nf_profile_get (other, along);
  NfProfile ours = nf_profile_get (shared, along);

  for (int side = 0; side < 2; side++)
    ours.border[side] = MAX (ours.border[side], theirs.border[side]);
  if (ours.length == theirs.length && ours.border[0] + ours.border[1] < ours.length &&
      only_stretches (shared, along) && only_stretches (other, along))
    nf_profile_set (shared, along, &ours);
}

void
nf_align_guides (const NfAligner *self, const NfWidgetEntry *widget, NfPartSet parts)
{
  const NfPartSet states =
    parts & nf_widget_kind_get_states (widget->kind) & nf_widget_entry_get_parts (widget);
  const NfSliceEntry *first =
    states != 0 ? get_slice (self, widget, g_bit_nth_lsf (states, -1)) : NULL;
  g_autoptr (NfSliceEntry) model = first != NULL ? nf_slice_entry_ref (first) : NULL;
  NfSlice shared, other;

  if (!get_settings (self, model, &shared))
    return;
  NF_FOR_PARTS (part, states)
    for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
      if (get_settings (self, get_slice (self, widget, part), &other))
        narrow_middle (&shared, &other, along);
  spread (self, widget, states, model, NULL, &shared);
}

static void
infer (const NfAligner *self, const NfSliceEntry *slice, NfSlice settings, NfPropertySet property)
{
  const gboolean is_given =
    nf_slice_compare (&slice->settings, &(NfSlice){ 0 }) & ~slice->inferred & property;
  NfSliceEntry *changed = is_given ? NULL : set_settings (self, slice, settings);

  if (changed != NULL)
    changed->inferred |= property;
}

static void
sit_on_base_line (const NfAligner *self, const NfWidgetEntry *widget)
{
  const NfSliceEntry *slice = get_slice (self, widget, NF_PART_PRESSED);
  NfSlice normal, pressed;
  gboolean is_shorter;

  if (!get_settings (self, get_slice (self, widget, NF_PART_NORMAL), &normal) ||
      !get_settings (self, slice, &pressed))
    return;
  is_shorter = pressed.rect.w == normal.rect.w && pressed.rect.h < normal.rect.h &&
               2 * pressed.rect.h >= normal.rect.h;
  pressed.outset = normal.outset;
  pressed.outset.top -= is_shorter ? normal.rect.h - pressed.rect.h : 0;
  if (is_shorter || (slice->inferred & NF_PROPERTY (OUTSET)))
    infer (self, slice, pressed, NF_PROPERTY (OUTSET));
}

/* The fill is to show as thick as it is drawn, with the same gap at its ends as at its sides. */
static void
make_room_for_fill (const NfAligner *self, const NfWidgetEntry *widget)
{
  const NfSliceEntry *slice = get_slice (self, widget, NF_PART_TRACK);
  const NfDirection across = widget->vertical ? NF_ACROSS : NF_DOWN;
  NfSlice track, fill;
  int gap;

  if (!get_settings (self, slice, &track) ||
      !get_settings (self, get_slice (self, widget, NF_PART_FILL), &fill))
    return;
  gap = MAX (nf_rect_length (track.rect, across) - nf_rect_length (fill.rect, across), 0);
  track.has_padding = true;
  track.padding = (NfInsets){ gap / 2, gap / 2, gap - gap / 2, gap - gap / 2 };
  infer (self, slice, track, NF_PROPERTY (PADDING));
}

void
nf_align_boxes (const NfAligner *self, const NfWidgetEntry *widget)
{
  sit_on_base_line (self, widget);
  make_room_for_fill (self, widget);
}
