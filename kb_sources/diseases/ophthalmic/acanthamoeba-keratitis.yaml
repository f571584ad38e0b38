# yaml-language-server: $schema=../../schema/disease.json
name: Acanthamoeba keratitis
synonyms: [amebic keratitis, Acanthamoeba corneal infection]
mondo: MONDO:0005629
icd10cm: [B60.13]
expected: 0.000002
ages: {"<15": 0.2, 15-44: 2, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 16, to: 64}
urgency: urgent
course: acute
broader: keratitis
risks:
  freshwater-exposure: 4
  steroid-eye-drops: 10
  swimming: 5
findings:
  anterior-chamber-pus: 0.12
  antibiotic-failure: 0.6
  bilateral-red-eyes: 0.07
  blepharospasm: 0.25
  contact-lens-use: 0.88
  corneal-clouding: 0.4
  corneal-dendrite: 0.2
  corneal-infiltrate: 0.75
  corneal-staining: 0.6
  course-days: 0.2
  course-months: 0.15
  course-weeks: 0.65
  eye-foreign-body-sensation: 0.5
  eye-pain: 0.9
  free-living-amebae: 0.8
  gradual-onset: 0.45
  headache: 0.15
  keratitis: 0.94
  lacrimation: 0.6
  monocular-vision-loss: 0.35
  pain-waking-at-night: 0.2
  photophobia: 0.8
  progressive-course: 0.45
  ptosis: 0.1
  punctate-keratopathy: 0.35
  reduced-corneal-sensation: 0.25
  reduced-visual-acuity: 0.75
  scleritis: 0.1
  severe-eye-pain: 0.55
  unilateral-blurred-vision: 0.7
  unilateral-eyelid-swelling: 0.25
  unilateral-red-eye: 0.88
  uveitis: 0.25
  watery-eye-discharge: 0.25
  cataract: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
