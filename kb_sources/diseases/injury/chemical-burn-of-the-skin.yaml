# yaml-language-server: $schema=../../schema/disease.json
name: Chemical burn of the skin
synonyms: [chemical burn, acid burn, alkali burn, cement burn]
icd10cm: [T32, T23.4, T24.4]
expected: 0.00006
ages: {"<15": 0.5, 15-44: 1.6, 45-64: 1, 65+: 0.3}
usual_ages: {from: 3, to: 66}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
findings:
  arm-rash: 0.18
  bullae: 0.38
  burn-wound: 0.65
  burning-pain: 0.6
  corrosive-on-skin: 0.85
  course-days: 0.15
  course-hours: 0.85
  desquamation: 0.25
  facial-rash: 0.1
  finger-pain: 0.15
  hand-rash: 0.25
  hypocalcemia: 0.02
  leg-rash: 0.18
  limb-pain-out-of-proportion: 0.07
  limb-swelling: 0.22
  painful-rash: 0.45
  pruritus: 0.1
  rash-at-contact-site: 0.62
  sensory-loss: 0.08
  severe-pain: 0.35
  skin-burning: 0.85
  skin-erosions: 0.3
  skin-erythema: 0.88
  skin-irritant-exposure: 0.92
  skin-necrosis: 0.18
  skin-sloughing: 0.18
  skin-tenderness: 0.6
  skin-ulcer: 0.14
  skin-warmth: 0.2
  sudden-onset: 0.55
  weeping-rash: 0.12
