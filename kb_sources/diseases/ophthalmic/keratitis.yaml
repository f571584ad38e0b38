# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Keratitis
synonyms: [infectious keratitis, microbial keratitis, corneal infection, corneal ulcer]
mondo: MONDO:0003085
icd10cm: [H16.9]
expected: 0.0000092
ages: {"<15": 0.3, 15-44: 1.5, 45-64: 1.1, 65+: 1.1}
usual_ages: {from: 17, to: 78}
urgency: urgent
course: acute
risks:
  contact-lens-use: 6.2
  eye-trauma: 8.3
  known-immunocompromise: 2
  prior-cold-sores: 1.5
  recent-eye-surgery: 3
  steroid-eye-drops: 14
  swimming: 1.6
findings:
  anterior-chamber-pus: 0.19
  antibiotic-failure: 0.22
  bacteria-isolated: 0.34
  blepharospasm: 0.16
  chemosis: 0.13
  coagulase-negative-staphylococci: 0.11
  conjunctival-follicles: 0.06
  corneal-clouding: 0.45
  corneal-dendrite: 0.22
  corneal-infiltrate: 0.72
  corneal-staining: 0.83
  course-days: 0.55
  course-hours: 0.28
  course-weeks: 0.14
  episodic-course: 0.096
  eye-discharge: 0.4
  eye-foreign-body-sensation: 0.57
  eye-pain: 0.85
  eyelid-redness: 0.15
  eyelids-stuck-together: 0.091
  fungal-hyphae: 0.06
  gradual-onset: 0.044
  gram-negative-rods: 0.18
  gram-positive-cocci: 0.24
  headache: 0.1
  high-eye-pressure: 0.083
  hsv-test: 0.21
  keratitis: 0.82
  lacrimation: 0.63
  monocular-vision-loss: 0.32
  photophobia: 0.71
  pneumococcus: 0.049
  preauricular-lymphadenopathy: 0.044
  profound-vision-loss: 0.15
  pseudomonas: 0.17
  punctate-keratopathy: 0.081
  purulent-eye-discharge: 0.29
  rapid-progression: 0.18
  reduced-corneal-sensation: 0.16
  reduced-visual-acuity: 0.65
  severe-eye-pain: 0.28
  staphylococcus-aureus: 0.098
  sudden-onset: 0.21
  tzanck-cells: 0.082
  unilateral-blurred-vision: 0.65
  unilateral-eyelid-swelling: 0.26
  unilateral-red-eye: 0.9
  uveitis: 0.39
  vision-loss: 0.34
  watery-eye-discharge: 0.12
