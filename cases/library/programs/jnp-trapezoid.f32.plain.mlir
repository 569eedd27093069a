// input y: whole -9 9
// input x: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x7xf32>, %arg1: tensor<7xf32>) -> (tensor<3xf32> {jax.result_info = "result"}) {
    %0 = call @trapezoid(%arg0, %arg1) : (tensor<3x7xf32>, tensor<7xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func private @trapezoid(%arg0: tensor<3x7xf32>, %arg1: tensor<7xf32>) -> tensor<3xf32> {
    %0 = call @diff(%arg1) : (tensor<7xf32>) -> tensor<6xf32>
    %1 = stablehlo.slice %arg0 [0:3, 1:7] : (tensor<3x7xf32>) -> tensor<3x6xf32>
    %2 = stablehlo.slice %arg0 [0:3, 0:6] : (tensor<3x7xf32>) -> tensor<3x6xf32>
    %3 = stablehlo.add %1, %2 : tensor<3x6xf32>
    %4 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<6xf32>) -> tensor<1x6xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<1x6xf32>) -> tensor<3x6xf32>
    %6 = stablehlo.multiply %5, %3 : tensor<3x6xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x6xf32>, tensor<f32>) -> tensor<3xf32>
    %cst_0 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %9 = stablehlo.multiply %8, %7 : tensor<3xf32>
    return %9 : tensor<3xf32>
  }
  func.func private @diff(%arg0: tensor<7xf32>) -> tensor<6xf32> {
    %0 = stablehlo.slice %arg0 [1:7] : (tensor<7xf32>) -> tensor<6xf32>
    %1 = stablehlo.slice %arg0 [0:6] : (tensor<7xf32>) -> tensor<6xf32>
    %2 = stablehlo.subtract %0, %1 : tensor<6xf32>
    return %2 : tensor<6xf32>
  }
}
