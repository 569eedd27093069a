"""The optimizers. Each is a formula from its variables' values and its other inputs to the variables' new values."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from reference.graph import checks
from reference.graph.lowering.arithmetic import clip
from reference.graph.record import Definition, lowering
from reference.graph.resources import VARIABLE
from reference.ir.element_types import Kind
from reference.transforms.formulas import exp, maximum, rsqrt, sign, sqrt
from reference.transforms.tensors import Tensor as T
from reference.transforms.tensors import where


def _optimizer(name: str, variables: int, kinds: Kind = Kind.INEXACT) -> Callable[[Definition], Definition]:
    """The first parameters are variables. `grad` has their shape, and the others are scalars."""

    def register(formula: Definition) -> Definition:
        roles = inspect.getfullargspec(formula).args

        @wraps(formula)
        def lower(*inputs: Any, **attributes: Any) -> None:
            handles = inputs[:variables]
            others = inputs[variables:]
            values = [*(handle.read(VARIABLE, others[0].type) for handle in handles), *others]
            for place, (role, value) in enumerate(zip(roles, values, strict=True)):
                checks.shape(value, values[0].shape if place < variables or role == "grad" else (), role)
            for handle, value in zip(handles, formula(*values, **attributes), strict=True):
                handle.value = value

        types = ["s64" if role == "global_step" else "T" for role in roles[variables:]]
        lowering(f"ResourceApply{name}", " ".join([*["resource"] * variables, *types, "->"]), kinds)(lower)
        return formula

    return register


@_optimizer("GradientDescent", 1)
def gradient_descent(var: T, alpha: T, grad: T) -> list[T]:
    return [var - alpha * grad]


@_optimizer("ProximalGradientDescent", 1, Kind.FLOAT)
def proximal_descent(var: T, alpha: T, l1: T, l2: T, grad: T) -> list[T]:
    moved = var - grad * alpha
    return [where(l1 > 0, sign(moved) * maximum(abs(moved) - alpha * l1, 0), moved) / (1 + alpha * l2)]


@_optimizer("Momentum", 2)
def with_momentum(var: T, accum: T, lr: T, grad: T, momentum: T, *, use_nesterov: bool = False) -> list[T]:
    accum = accum * momentum + grad
    return [var - (grad * lr + accum * momentum * lr if use_nesterov else accum * lr), accum]


@_optimizer("KerasMomentum", 2)
def keras_momentum(var: T, accum: T, lr: T, grad: T, momentum: T, *, use_nesterov: bool = False) -> list[T]:
    accum = accum * momentum - grad * lr
    return [var + (accum * momentum - grad * lr if use_nesterov else accum), accum]


@_optimizer("Adagrad", 2)
def adagrad(var: T, accum: T, lr: T, grad: T, *, update_slots: bool = True) -> list[T]:
    accum = accum + grad * grad if update_slots else accum
    return [var - grad * lr * rsqrt(accum), accum]


@_optimizer("AdagradV2", 2)
def adagrad_v2(var: T, accum: T, lr: T, epsilon: T, grad: T, *, update_slots: bool = True) -> list[T]:
    accum = accum + grad * grad if update_slots else accum
    return [var - grad * lr / (sqrt(accum) + epsilon), accum]


@_optimizer("ProximalAdagrad", 2, Kind.FLOAT)
def proximal_adagrad(var: T, accum: T, lr: T, l1: T, l2: T, grad: T) -> list[T]:
    accum = accum + grad * grad
    return [*proximal_descent(var, lr * rsqrt(accum), l1, l2, grad), accum]


@_optimizer("AdagradDA", 3, Kind.FLOAT)
def dual_averaging(var: T, total: T, squares: T, grad: T, lr: T, l1: T, l2: T, global_step: T) -> list[T]:
    total = total + grad
    squares = squares + grad * grad
    step = global_step.astype(var.type)
    shrunk = where(l1 > 0, sign(total) * maximum(abs(total) - step * l1, 0), total)
    return [-lr * shrunk / (step * lr * l2 + sqrt(squares)), total, squares]


@_optimizer("Adadelta", 3)
def adadelta(var: T, accum: T, accum_update: T, lr: T, rho: T, epsilon: T, grad: T) -> list[T]:
    accum = rho * accum + (1 - rho) * (grad * grad)
    update = sqrt(accum_update + epsilon) * rsqrt(accum + epsilon) * grad
    return [var - update * lr, accum, rho * accum_update + (1 - rho) * (update * update)]


@_optimizer("Adam", 3)
def adam(
    var: T,
    m: T,
    v: T,
    beta1_power: T,
    beta2_power: T,
    lr: T,
    beta1: T,
    beta2: T,
    epsilon: T,
    grad: T,
    *,
    use_nesterov: bool = False,
) -> list[T]:
    m = m + (grad - m) * (1 - beta1)
    v = v + (grad * grad - v) * (1 - beta2)
    direction = m * beta1 + (1 - beta1) * grad if use_nesterov else m
    return [var - direction * (lr * sqrt(1 - beta2_power) / (1 - beta1_power)) / (sqrt(v) + epsilon), m, v]


@_optimizer("AdamWithAmsgrad", 4, Kind.FLOAT)
def amsgrad(
    var: T, m: T, v: T, vhat: T, beta1_power: T, beta2_power: T, lr: T, beta1: T, beta2: T, epsilon: T, grad: T
) -> list[T]:
    _, m, v = adam(var, m, v, beta1_power, beta2_power, lr, beta1, beta2, epsilon, grad)
    vhat = maximum(vhat, v)
    return [var - m * (lr * sqrt(1 - beta2_power) / (1 - beta1_power)) / (sqrt(vhat) + epsilon), m, v, vhat]


@_optimizer("AdaMax", 3, Kind.FLOAT)
def adamax(var: T, m: T, v: T, beta1_power: T, lr: T, beta1: T, beta2: T, epsilon: T, grad: T) -> list[T]:
    m = beta1 * m + (1 - beta1) * grad
    v = maximum(beta2 * v, abs(grad))
    return [var - lr / (1 - beta1_power) * (m / (v + epsilon)), m, v]


@_optimizer("RMSProp", 3)
def rms_prop(var: T, ms: T, mom: T, lr: T, rho: T, momentum: T, epsilon: T, grad: T) -> list[T]:
    ms = grad * grad * (1 - rho) + ms * rho
    mom = mom * momentum + grad * lr * rsqrt(ms + epsilon)
    return [var - mom, ms, mom]


@_optimizer("CenteredRMSProp", 4)
def centered_rms_prop(var: T, mg: T, ms: T, mom: T, lr: T, rho: T, momentum: T, epsilon: T, grad: T) -> list[T]:
    mg = grad * (1 - rho) + mg * rho
    ms = grad * grad * (1 - rho) + ms * rho
    mom = mom * momentum + grad * lr * rsqrt(ms - mg * mg + epsilon)
    return [var - mom, mg, ms, mom]


def _follow_leader(var: T, accum: T, linear: T, grad: T, pull: T, rates: list[T], is_scaled: bool) -> list[T]:
    """`pull` is the gradient with any shrinkage. If `is_scaled`, `linear` is kept multiplied by the learning rate."""
    (lr, l1, l2, lr_power) = rates
    squares = accum + grad * grad
    old = accum**-lr_power
    new = squares**-lr_power
    if is_scaled:
        linear = linear + pull * lr - (new - old) * var
        l1 = l1 * lr
        quadratic = new + 2 * l2 * lr
    else:
        linear = linear + pull - (new - old) / lr * var
        quadratic = new / lr + 2 * l2
    return [(clip(linear, -l1, l1) - linear) / quadratic, squares, linear]


@_optimizer("Ftrl", 3, Kind.FLOAT)
def ftrl(
    var: T, accum: T, linear: T, grad: T, lr: T, l1: T, l2: T, lr_power: T, *, multiply_linear_by_lr: bool = False
) -> list[T]:
    return _follow_leader(var, accum, linear, grad, grad, [lr, l1, l2, lr_power], multiply_linear_by_lr)


@_optimizer("FtrlV2", 3, Kind.FLOAT)
def ftrl_v2(
    var: T,
    accum: T,
    linear: T,
    grad: T,
    lr: T,
    l1: T,
    l2: T,
    l2_shrinkage: T,
    lr_power: T,
    *,
    multiply_linear_by_lr: bool = False,
) -> list[T]:
    pull = grad + 2 * l2_shrinkage * var
    return _follow_leader(var, accum, linear, grad, pull, [lr, l1, l2, lr_power], multiply_linear_by_lr)


@_optimizer("AddSign", 2, Kind.FLOAT)
def add_sign(var: T, m: T, lr: T, alpha: T, sign_decay: T, beta: T, grad: T) -> list[T]:
    m = m * beta + grad * (1 - beta)
    return [var - lr * (alpha + sign(grad) * sign(m) * sign_decay) * grad, m]


@_optimizer("PowerSign", 2, Kind.FLOAT)
def power_sign(var: T, m: T, lr: T, logbase: T, sign_decay: T, beta: T, grad: T) -> list[T]:
    m = m * beta + grad * (1 - beta)
    return [var - lr * exp(logbase * (sign(grad) * sign(m) * sign_decay)) * grad, m]
