# yaml-language-server: $schema=../../schema/disease.json
name: Behcet disease
synonyms: [Behcet's disease, Behcet syndrome, Adamantiades-Behcet disease, neuro-Behcet disease, Silk Road disease]
mondo: MONDO:0007191
icd10cm: [M35.2]
prior: 0.00002
ages: {"<15": 0.25, 15-44: 2, 45-64: 0.7, 65+: 0.15}
urgency: routine
course: relapsing
risks:
  mediterranean-ancestry: 10
  asian-ancestry: 3
  middle-east-stay: 6
findings:
  recurrent-oral-ulcers: 0.94
  aphthous-appearance: 0.75
  genital-ulcer: 0.72
  episodic-course: 0.72
  course-months: 0.65
  painful-genital-ulcer: 0.65
  high-crp: 0.62
  high-esr: 0.62
  steroid-responsive: 0.58
  mouth-pain: 0.55
  hla-b51: 0.55
  fatigue: 0.52
  joint-pain: 0.5
  follicular-pustules: 0.48
  uveitis: 0.45
  erythema-nodosum: 0.42
  pathergy: 0.4
  blurred-vision: 0.38
  red-eye: 0.32
  headache: 0.32
  fever: 0.3
  vitreous-cells: 0.27
  oligoarthritis: 0.27
  knee-pain: 0.27
  leukocytosis: 0.27
  eye-pain: 0.25
  retinal-vasculitis: 0.25
  course-weeks: 0.2
  floaters: 0.17
  weight-loss: 0.17
  abdominal-pain: 0.17
  venous-thrombus-on-imaging: 0.15
  course-days: 0.13
  anterior-chamber-pus: 0.1
  superficial-vein-thrombus: 0.1
  diarrhea: 0.1
  csf-pleocytosis: 0.09
  colonic-ulcers: 0.09
  brainstem-lesion: 0.07
  saccular-arterial-outpouching: 0.06
  dural-sinus-occlusion: 0.05
  epididymal-swelling: 0.04
  course-hours: 0.02
