# yaml-language-server: $schema=../../schema/disease.json
name: Herpes simplex keratitis
synonyms:
  - herpetic keratitis
  - dendritic keratitis
  - ocular herpes
  - HSV keratitis
  - herpes of the eye
  - disciform keratitis
  - herpes keratitis
mondo: MONDO:0015288
icd10cm: [B00.52]
expected: 0.000035
ages: {"<15": 0.5, 15-44: 1.1, 45-64: 1.2, 65+: 1.2}
usual_ages: {from: 12, to: 78}
urgency: urgent
course: relapsing
broader: keratitis
risks:
  known-atopy: 1.7
  known-immunocompromise: 2.5
  prior-cold-sores: 4
  psychosocial-stress: 1.4
  steroid-eye-drops: 12
  sun-exposure: 2
findings:
  antibiotic-failure: 0.22
  blepharospasm: 0.1
  conjunctival-follicles: 0.22
  corneal-clouding: 0.28
  corneal-dendrite: 0.76
  corneal-infiltrate: 0.2
  corneal-pannus: 0.15
  corneal-staining: 0.78
  course-days: 0.64
  course-hours: 0.18
  course-months: 0.04
  course-weeks: 0.14
  episodic-course: 0.35
  eye-foreign-body-sensation: 0.58
  eye-pain: 0.68
  eyelid-redness: 0.12
  grouped-vesicles: 0.12
  headache: 0.1
  high-eye-pressure: 0.08
  hsv-test: 0.78
  itchy-eyes: 0.08
  keratitis: 0.92
  lacrimation: 0.68
  lip-vesicles: 0.08
  monocular-vision-loss: 0.25
  photophobia: 0.7
  preauricular-lymphadenopathy: 0.16
  punctate-keratopathy: 0.25
  reduced-corneal-sensation: 0.55
  reduced-visual-acuity: 0.52
  tzanck-cells: 0.3
  unilateral-blurred-vision: 0.62
  unilateral-eyelid-swelling: 0.16
  unilateral-red-eye: 0.88
  uveitis: 0.25
  vesicular-rash: 0.14
  watery-eye-discharge: 0.45
