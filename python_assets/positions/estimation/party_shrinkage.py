"""The `combined` method: `text`, shrunk toward the centre of the legislator's party."""

import numpy as np
import pandas as pd

from python_assets.positions.estimation.confidence_intervals import Z
from python_assets.settings.positions import CombinedSettings

COMBINED = "combined"


def shrink_to_party(text: pd.DataFrame, settings: CombinedSettings) -> pd.DataFrame:
    """`text` has the `text` estimates and affiliations. The result also has `party_weight`."""
    party_members = text[text["party_id"].notna() & ~text["is_unaligned"]]
    centres = _compute_party_centres(party_members, settings.expert_share).reindex(text.index)
    text_share = pd.Series(settings.most_own_weight, text.index).where(centres.notna(), 1)
    party_weight = (1 - text_share * text["data_weight"]).where(centres.notna(), 0)
    party_term = party_weight * centres.fillna(0)
    spread = np.sqrt(np.nan_to_num(((text["position"] - centres) ** 2).mean()))
    # `position` is `data_weight` × `mean`, so the weights of `mean` and `centres` sum to 1.
    return text.assign(
        position=text_share * text["position"] + party_term,
        margin=np.hypot(text_share * text["margin"], party_weight * Z * spread),
        party_weight=party_weight,
    )


def _compute_party_centres(members: pd.DataFrame, expert_share: float) -> pd.Series:
    """For each legislator, blend the party's mean `text` position with its expert position."""
    party = members.groupby("party_id")
    # A prior of one member at 0 keeps a tiny party's centre from equalling its few speakers.
    text_centres = party["position"].transform("sum") / (party["data_weight"].transform("sum") + 1)
    rated = members.dropna(subset="expert_position")
    if rated["expert_position"].nunique() < 2:
        return text_centres
    weights = np.sqrt(rated["data_weight"])
    slope, intercept = np.polyfit(rated["expert_position"], rated["mean"], 1, w=weights)
    if slope <= 0:
        return text_centres
    expert_centres = (slope * members["expert_position"] + intercept).fillna(text_centres)
    return expert_share * expert_centres + (1 - expert_share) * text_centres
