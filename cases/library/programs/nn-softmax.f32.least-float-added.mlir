// input x: normal 0 2
// input kept: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x11xf32>, %arg1: tensor<4x11xi1>) -> (tensor<4x11xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.not %arg1 : tensor<4x11xi1>
    %1 = stablehlo.convert %0 : (tensor<4x11xi1>) -> tensor<4x11xf32>
    %cst = stablehlo.constant dense<-3.40282347E+38> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4x11xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<4x11xf32>
    %4 = stablehlo.add %arg0, %3 : tensor<4x11xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %5 = stablehlo.reduce(%4 init: %cst_0) applies stablehlo.maximum across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %7 = stablehlo.maximum %6, %5 : tensor<4xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1] : (tensor<4x1xf32>) -> tensor<4x11xf32>
    %10 = stablehlo.subtract %4, %9 : tensor<4x11xf32>
    %11 = stablehlo.exponential %10 : tensor<4x11xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.reduce(%11 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1] : (tensor<4x1xf32>) -> tensor<4x11xf32>
    %15 = stablehlo.divide %11, %14 : tensor<4x11xf32>
    return %15 : tensor<4x11xf32>
  }
}
