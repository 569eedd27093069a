// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3xi32>) -> (tensor<15xi32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = call @_pad(%arg0, %c) : (tensor<3xi32>, tensor<i32>) -> tensor<15xi32>
    return %0 : tensor<15xi32>
  }
  func.func private @_pad(%arg0: tensor<3xi32>, %arg1: tensor<i32>) -> tensor<15xi32> {
    %0 = stablehlo.slice %arg0 [0:1] : (tensor<3xi32>) -> tensor<1xi32>
    %1 = stablehlo.slice %arg0 [1:3] : (tensor<3xi32>) -> tensor<2xi32>
    %2 = call @_flip(%1) : (tensor<2xi32>) -> tensor<2xi32>
    %3 = stablehlo.concatenate %2, %arg0, dim = 0 : (tensor<2xi32>, tensor<3xi32>) -> tensor<5xi32>
    %4 = stablehlo.slice %3 [1:3] : (tensor<5xi32>) -> tensor<2xi32>
    %5 = call @_flip(%4) : (tensor<2xi32>) -> tensor<2xi32>
    %6 = stablehlo.concatenate %5, %3, dim = 0 : (tensor<2xi32>, tensor<5xi32>) -> tensor<7xi32>
    %7 = stablehlo.slice %6 [1:3] : (tensor<7xi32>) -> tensor<2xi32>
    %8 = call @_flip(%7) : (tensor<2xi32>) -> tensor<2xi32>
    %9 = stablehlo.concatenate %8, %6, dim = 0 : (tensor<2xi32>, tensor<7xi32>) -> tensor<9xi32>
    %10 = stablehlo.slice %9 [1:2] : (tensor<9xi32>) -> tensor<1xi32>
    %11 = call @_flip_0(%10) : (tensor<1xi32>) -> tensor<1xi32>
    %12 = stablehlo.concatenate %11, %9, dim = 0 : (tensor<1xi32>, tensor<9xi32>) -> tensor<10xi32>
    %13 = stablehlo.slice %12 [9:10] : (tensor<10xi32>) -> tensor<1xi32>
    %14 = stablehlo.slice %12 [7:9] : (tensor<10xi32>) -> tensor<2xi32>
    %15 = call @_flip(%14) : (tensor<2xi32>) -> tensor<2xi32>
    %16 = stablehlo.concatenate %12, %15, dim = 0 : (tensor<10xi32>, tensor<2xi32>) -> tensor<12xi32>
    %17 = stablehlo.slice %16 [9:11] : (tensor<12xi32>) -> tensor<2xi32>
    %18 = call @_flip(%17) : (tensor<2xi32>) -> tensor<2xi32>
    %19 = stablehlo.concatenate %16, %18, dim = 0 : (tensor<12xi32>, tensor<2xi32>) -> tensor<14xi32>
    %20 = stablehlo.slice %19 [12:13] : (tensor<14xi32>) -> tensor<1xi32>
    %21 = call @_flip_0(%20) : (tensor<1xi32>) -> tensor<1xi32>
    %22 = stablehlo.concatenate %19, %21, dim = 0 : (tensor<14xi32>, tensor<1xi32>) -> tensor<15xi32>
    return %22 : tensor<15xi32>
  }
  func.func private @_flip(%arg0: tensor<2xi32>) -> tensor<2xi32> {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  func.func private @_flip_0(%arg0: tensor<1xi32>) -> tensor<1xi32> {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}
