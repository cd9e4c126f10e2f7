/* The controls below the screen: its resolution, how full its bars are, and whether it is disabled.
 */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_SCREEN_BAR (nf_screen_bar_get_type ())
G_DECLARE_FINAL_TYPE (NfScreenBar, nf_screen_bar, NF, SCREEN_BAR, NfPanel)
