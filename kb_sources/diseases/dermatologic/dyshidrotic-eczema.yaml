# yaml-language-server: $schema=../../schema/disease.json
name: Dyshidrotic eczema
synonyms:
  - pompholyx
  - dyshidrosis
  - vesicular hand eczema
  - acute palmoplantar eczema
  - dyshidrotic dermatitis
mondo: MONDO:0006540
icd10cm: [L30.1]
expected: 0.00005
ages: {"<15": 0.5, 15-44: 1.6, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 12, to: 60}
sexes: {male: 1, female: 1.4}
urgency: routine
course: relapsing
broader: dermatitis
risks:
  known-atopy: 2.5
  known-eczema: 5
  psychosocial-stress: 1.6
  skin-irritant-exposure: 5
  smoking: 1.4
findings:
  acral-desquamation: 0.45
  bullae: 0.12
  course-days: 0.43
  course-hours: 0.07
  course-months: 0.25
  course-weeks: 0.25
  deep-hand-vesicles: 0.9
  desquamation: 0.48
  dry-skin: 0.3
  eczematous-rash: 0.3
  episodic-course: 0.45
  excoriations: 0.15
  finger-web-papules: 0.12
  foot-pruritus: 0.25
  foot-rash: 0.3
  hand-rash: 0.85
  insomnia: 0.08
  itchy-rash: 0.85
  lichenification: 0.1
  nail-ridging: 0.07
  painful-rash: 0.15
  palm-sole-pruritus: 0.55
  palm-sole-rash: 0.55
  recurrent-rash: 0.65
  scaly-rash: 0.35
  seasonal-pattern: 0.2
  skin-burning: 0.25
  skin-crusting: 0.12
  skin-erythema: 0.3
  skin-fissures: 0.35
  spongiosis: 0.9
  steroid-responsive: 0.35
  sudden-onset: 0.35
  sweating: 0.25
  vesicular-rash: 0.9
  weeping-rash: 0.12
  worse-with-stress: 0.3
