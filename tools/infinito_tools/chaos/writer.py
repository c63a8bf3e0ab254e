"""What the model's stand-in answers: the first item that it is offered, and a text that passes the checks."""

import json

from infinito_tools.sandbox.stand_ins.base import Record


def answer(completion_request: Record) -> Record:
    if "intent" in completion_request["response_format"]["json_schema"]["schema"]["properties"]:
        return {"intent": "other"}  # it finds every reply harmless, which must clear no sign of a stop
    asked = json.loads(completion_request["messages"][1]["content"])
    if "conteudos" in asked:
        return {"tipo_de_lead": asked["tipos_de_lead"][0], "conteudo_id": asked["conteudos"][0]["id"]}
    opening, question = "separei um material sobre obras.", asked["modelo_de_pergunta"]
    return {"assunto": "Um material para a sua obra", "abertura": opening, "pergunta": question}
