// input cotangent: normal 0 1
// input x: normal 0 2
// input i: whole 0 10
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4xf32>, %arg1: tensor<4x11xf32>, %arg2: tensor<4xi32>) -> (tensor<4x11xf32> {jax.result_info = "result[0]"}) {
    %0:3 = call @log_softmax(%arg1) : (tensor<4x11xf32>) -> (tensor<4x11xf32>, tensor<4x11xf32>, tensor<4x1xf32>)
    %1 = call @_one_hot(%arg2) : (tensor<4xi32>) -> tensor<4x11xf32>
    %2 = stablehlo.multiply %0#0, %1 : tensor<4x11xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %4 = stablehlo.negate %3 : tensor<4xf32>
    %5 = stablehlo.negate %arg0 : tensor<4xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0] : (tensor<4xf32>) -> tensor<4x11xf32>
    %7 = stablehlo.multiply %6, %1 : tensor<4x11xf32>
    %8 = call @log_softmax_0(%0#1, %0#2, %7) : (tensor<4x11xf32>, tensor<4x1xf32>, tensor<4x11xf32>) -> tensor<4x11xf32>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %9 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<4xi1>
    return %8 : tensor<4x11xf32>
  }
  func.func private @log_softmax(%arg0: tensor<4x11xf32>) -> (tensor<4x11xf32>, tensor<4x11xf32>, tensor<4x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<4xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<4x1xf32>) -> tensor<4x11xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<4x11xf32>
    %6 = stablehlo.exponential %5 : tensor<4x11xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %9 = stablehlo.log %8 : tensor<4x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<4x1xf32>) -> tensor<4x11xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<4x11xf32>
    return %11, %6, %8 : tensor<4x11xf32>, tensor<4x11xf32>, tensor<4x1xf32>
  }
  func.func private @_one_hot(%arg0: tensor<4xi32>) -> tensor<4x11xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<4xi32>) -> tensor<4x1xi32>
    %1 = stablehlo.iota dim = 1 : tensor<1x11xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x11xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<1x11xi32>) -> tensor<4x11xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<4x11xi32>, tensor<4x11xi32>) -> tensor<4x11xi1>
    %5 = stablehlo.convert %4 : (tensor<4x11xi1>) -> tensor<4x11xf32>
    return %5 : tensor<4x11xf32>
  }
  func.func private @log_softmax_0(%arg0: tensor<4x11xf32>, %arg1: tensor<4x1xf32>, %arg2: tensor<4x11xf32>) -> tensor<4x11xf32> {
    %0 = stablehlo.negate %arg2 : tensor<4x11xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %2 = stablehlo.reshape %1 : (tensor<4xf32>) -> tensor<4x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<4x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<4x1xf32>, tensor<f32>) -> tensor<4xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<4xf32>) -> tensor<4x11xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<4x11xf32>
    %7 = stablehlo.add %arg2, %6 : tensor<4x11xf32>
    return %7 : tensor<4x11xf32>
  }
}
