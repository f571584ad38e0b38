# yaml-language-server: $schema=../../schema/disease.json
name: Neurofibroma
synonyms: [solitary neurofibroma, plexiform neurofibroma, diffuse neurofibroma, localized neurofibroma]
mondo: MONDO:0016755
icd10cm: [D36.1]
expected: 0.00002
ages: {"<15": 0.5, 15-44: 1.4, 45-64: 1, 65+: 0.7}
usual_ages: {from: 12, to: 66}
urgency: routine
course: chronic
risks:
  known-neurocutaneous-syndrome: 120
findings:
  back-pain: 0.08
  bland-cytology: 0.75
  cafe-au-lait-spots: 0.24
  cd34-positive: 0.62
  circumscribed-mass: 0.55
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.06
  deep-soft-tissue-mass: 0.22
  facial-swelling: 0.09
  fdg-avid-lesion: 0.15
  flesh-colored-papules: 0.35
  heterogeneous-mass: 0.15
  incidental-presentation: 0.15
  intradural-mass: 0.05
  limb-overgrowth: 0.04
  lisch-nodules: 0.14
  mobile-mass: 0.42
  muscle-weakness: 0.08
  myxoid-stroma: 0.4
  myxoma-histology: 0.13
  neck-mass: 0.1
  nerve-sheath-mass: 0.42
  neurofibromas: 0.52
  nf1-mutation: 0.25
  oral-mass: 0.07
  orbital-mass: 0.015
  painful-mass: 0.14
  painless-mass: 0.72
  paresthesia: 0.16
  posterior-mediastinal-mass: 0.03
  pruritus: 0.1
  ptosis: 0.04
  radicular-pain: 0.11
  s100-positive: 0.93
  skin-nodule: 0.52
  skinfold-freckling: 0.15
  slow-growing-mass: 0.78
  soft-subcutaneous-lump: 0.42
  spindle-cells: 0.92
  subcutaneous-nodules: 0.07
  vimentin-positive: 0.55
  wavy-spindle-cells: 0.88
  canal-stenosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
