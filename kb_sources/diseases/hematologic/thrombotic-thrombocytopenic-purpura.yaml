# yaml-language-server: $schema=../../schema/disease.json
name: Thrombotic thrombocytopenic purpura
synonyms: [acquired TTP, immune TTP, Moschcowitz syndrome, TTP]
mondo: MONDO:0018896
icd10cm: [M31.19, M31.10]
icd9cm: ["446.6"]
expected: 0.000012
ages: {"<15": 0.1, 15-44: 1.4, 45-64: 1.3, 65+: 0.6}
usual_ages: {from: 19, to: 71}
sexes: {male: 1, female: 2.5}
urgency: emergency
course: acute
broader: thrombotic-microangiopathy
causes:
  acute-myocardial-infarction: 0.04
  ischemic-stroke: 0.1
  transient-ischemic-attack: 0.07
risks:
  african-ancestry: 3
  antiplatelet-use: 2
  calcineurin-inhibitor-use: 8
  known-hiv: 6
  known-lupus: 12
  obesity: 1.5
  postpartum: 5
  pregnancy: 3
  recent-infection: 2
findings:
  abdominal-pain: 0.17
  abdominal-tenderness: 0.03
  acute-confusion: 0.3
  agitation: 0.03
  altered-mental-status: 0.42
  anemia: 0.94
  aphasia: 0.08
  bruising: 0.42
  chest-pain: 0.03
  coma: 0.06
  confusion: 0.42
  conjunctival-pallor: 0.42
  course-days: 0.66
  course-hours: 0.17
  course-months: 0.02
  course-weeks: 0.15
  dark-urine: 0.17
  diarrhea: 0.03
  dizziness: 0.17
  dysarthria: 0.07
  dyspnea: 0.17
  elevated-blood-pressure: 0.17
  epistaxis: 0.03
  exertional-dyspnea: 0.23
  fatigue: 0.66
  fever: 0.25
  flow-murmur: 0.03
  fluctuating-cognition: 0.17
  focal-deficit: 0.17
  generalized-seizure: 0.1
  generalized-weakness: 0.42
  gum-bleeding: 0.03
  headache: 0.42
  hematuria: 0.42
  hemiparesis: 0.08
  hemoglobinuria: 0.03
  high-bun: 0.42
  high-creatinine: 0.42
  high-fever: 0.03
  high-ldh: 0.95
  high-rdw: 0.17
  high-troponin: 0.35
  jaundice: 0.25
  lethargy: 0.17
  leukocytosis: 0.03
  low-adamts13: 0.93
  low-gfr: 0.03
  low-haptoglobin: 0.9
  malaise: 0.17
  marked-ldh: 0.58
  marked-thrombocytopenia: 0.88
  menorrhagia: 0.03
  microscopic-hematuria: 0.17
  multifocal-infarcts: 0.1
  nausea: 0.17
  nucleated-red-cells: 0.03
  oliguria: 0.03
  pallor: 0.42
  palpitations: 0.03
  paresthesia: 0.08
  personality-change: 0.03
  petechiae: 0.42
  postictal-state: 0.03
  proteinuria: 0.42
  purpura: 0.42
  rash: 0.17
  reticulocytosis: 0.66
  schistocytes: 0.94
  seizure: 0.17
  severe-anemia: 0.42
  severe-thrombocytopenia: 0.62
  tachycardia: 0.42
  thrombocytopenia: 0.95
  thrombotic-microangiopathy-histology: 0.7
  transient-deficit: 0.15
  unconjugated-hyperbilirubinemia: 0.66
  visual-disturbance: 0.17
  vomiting: 0.17
