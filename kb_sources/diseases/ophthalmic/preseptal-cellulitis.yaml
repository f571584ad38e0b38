# yaml-language-server: $schema=../../schema/disease.json
name: Preseptal cellulitis
synonyms:
  - periorbital cellulitis
  - eyelid cellulitis
  - preseptal infection
icd10cm: [L03.213]
expected: 0.00038
ages: {"<15": 3.3, 15-44: 0.8, 45-64: 0.6, 65+: 0.45}
usual_ages: {from: 1, to: 62}
urgency: urgent
course: acute
broader: cellulitis
causes:
  orbital-cellulitis: 0.02
risks:
  chronic-sinusitis: 2
  facial-trauma: 4
  insect-sting: 5
  mosquito-bites: 5
  recent-respiratory-infection: 3
  recent-skin-infection: 4
  skin-break: 5
findings:
  bite-like-papules: 0.08
  cervical-lymphadenopathy: 0.1
  chemosis: 0.05
  cough: 0.12
  course-days: 0.46
  course-hours: 0.52
  course-weeks: 0.02
  eye-discharge: 0.25
  eye-pain: 0.3
  eyelid-pain: 0.7
  eyelid-redness: 0.92
  facial-swelling: 0.32
  fever: 0.32
  fussiness: 0.12
  group-a-streptococcus: 0.08
  headache: 0.1
  high-crp: 0.48
  itchy-eyes: 0.1
  lacrimation: 0.22
  leukocytosis: 0.35
  malaise: 0.15
  nasal-congestion: 0.22
  neutrophilia: 0.3
  periorbital-edema: 0.95
  pneumococcus: 0.06
  preauricular-lymphadenopathy: 0.1
  preseptal-swelling-on-imaging: 0.92
  ptosis: 0.18
  purulent-eye-discharge: 0.14
  rhinorrhea: 0.25
  sinus-opacification: 0.25
  skin-erythema: 0.62
  skin-induration: 0.22
  skin-tenderness: 0.5
  skin-warmth: 0.55
  spreading-erythema: 0.2
  staphylococcus-aureus: 0.32
  tachycardia: 0.18
  tender-eyelid-lump: 0.12
  unilateral-eyelid-swelling: 0.93
  unilateral-red-eye: 0.18
