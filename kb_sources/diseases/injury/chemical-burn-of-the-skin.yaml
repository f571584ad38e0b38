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
  bullae: 0.38
  burn-wound: 0.85
  caustic-exposure: 0.88
  course-days: 0.15
  course-hours: 0.85
  limb-swelling: 0.22
  painful-rash: 0.45
  rash-at-contact-site: 0.62
  severe-pain: 0.35
  skin-burning: 0.85
  skin-erosions: 0.3
  skin-erythema: 0.88
  skin-irritant-exposure: 0.65
  skin-necrosis: 0.18
  skin-sloughing: 0.18
  skin-tenderness: 0.6
  sudden-onset: 0.55
