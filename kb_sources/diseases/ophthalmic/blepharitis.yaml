# yaml-language-server: $schema=../../schema/disease.json
name: Blepharitis
synonyms:
  - eyelid inflammation
  - meibomian gland dysfunction
  - granulated eyelids
  - seborrheic blepharitis
  - Demodex blepharitis
mondo: MONDO:0004785
icd10cm: [H01.0]
expected: 0.00013
ages: {"<15": 0.6, 15-44: 0.8, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 16, to: 83}
urgency: routine
course: chronic
causes:
  chalazion: 0.1
  dry-eye-disease: 0.35
  hordeolum: 0.07
risks:
  contact-lens-use: 1.6
  known-eczema: 2
  retinoid-use: 4
findings:
  bilateral-red-eyes: 0.42
  blurred-vision: 0.3
  burning-pain: 0.2
  central-facial-erythema: 0.18
  conjunctival-papillae: 0.2
  corneal-staining: 0.2
  course-days: 0.25
  course-hours: 0.05
  course-months: 0.48
  course-weeks: 0.22
  dry-eyes: 0.5
  episodic-course: 0.35
  eye-discharge: 0.25
  eye-foreign-body-sensation: 0.52
  eye-irritation: 0.75
  eye-pain: 0.1
  eye-strain: 0.12
  eyelid-lump: 0.12
  eyelid-pain: 0.22
  eyelid-redness: 0.78
  eyelids-stuck-together: 0.42
  fluctuating-vision: 0.25
  gradual-onset: 0.5
  itchy-eyes: 0.62
  lacrimation: 0.38
  lateral-eyebrow-loss: 0.06
  lid-margin-crusting: 0.88
  meibomian-plugging: 0.6
  misdirected-lashes: 0.07
  periorbital-edema: 0.25
  photophobia: 0.18
  punctate-keratopathy: 0.22
  red-eye: 0.5
  scaly-rash: 0.15
  seborrheic-dermatitis: 0.32
  short-tear-breakup: 0.55
  staphylococcus-aureus: 0.25
  telangiectasias: 0.2
  unilateral-eyelid-swelling: 0.08
  worse-in-morning: 0.42
