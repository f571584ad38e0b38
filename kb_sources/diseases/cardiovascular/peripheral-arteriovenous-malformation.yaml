# yaml-language-server: $schema=../../schema/disease.json
name: Peripheral arteriovenous malformation
synonyms: [extracranial arteriovenous malformation, high-flow vascular malformation, scalp arteriovenous malformation, cirsoid aneurysm]
icd10cm: [Q27.3]
expected: 0.0000015
ages: {"<15": 1.2, 15-44: 1.6, 45-64: 0.7, 65+: 0.35}
usual_ages: {from: 5, to: 66}
urgency: routine
course: chronic
risks:
  pregnancy: 2
findings:
  anemia: 0.15
  arteriovenous-shunting: 0.88
  bleeding-skin-lesion: 0.2
  compressible-blue-lump: 0.25
  course-days: 0.07
  course-hours: 0.07
  course-months: 0.78
  course-weeks: 0.08
  facial-swelling: 0.25
  gi-bleeding: 0.08
  gum-bleeding: 0.12
  headache: 0.12
  hypervascular-mass: 0.75
  limb-overgrowth: 0.08
  limb-swelling: 0.22
  lytic-bone-lesions: 0.1
  painful-mass: 0.35
  painless-mass: 0.35
  port-wine-stain: 0.12
  pulsatile-limb-mass: 0.35
  pulsatile-tinnitus: 0.1
  scalp-nodule: 0.18
  skin-erythema: 0.2
  skin-ulcer: 0.12
  skin-warmth: 0.3
  slow-growing-mass: 0.58
  symptoms-since-childhood: 0.38
  thrill-over-mass: 0.55
  vascular-nidus: 0.68
  vascular-proliferation: 0.35
